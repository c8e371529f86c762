from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.actions import pupils
from classroom.models import Lesson, User


def test_a_pupils_lessons_are_locked_before_their_settings_change(cast):
    with CaptureQueriesContext(connection) as queries:
        pupils.save_support(cast.pupil, ["level"], by=cast.teacher, now=timezone.now())
    first, second, *_rest = [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]
    assert f'FROM "{Lesson._meta.db_table}"' in first
    assert ("FOR NO KEY UPDATE" in first) == connection.features.has_select_for_update
    assert second.startswith(f'UPDATE "{User._meta.db_table}"')
