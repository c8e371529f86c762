"""Whose work an answer in a lesson is."""

from datetime import datetime

from classroom.actions.attempts import Occasion
from classroom.models import Activity, Lesson, User


def occasions(lesson: Lesson, user: User, activity: Activity, now: datetime) -> list[Occasion]:
    """Record an answer once for each: none in a try-out, and two shared ones for a pair on one tablet."""
    if lesson.is_try_out or not user.is_pupil:
        return []
    partners = list(lesson.attendances.filter(host=user, left_at=None).values_list("pupil", flat=True))
    return [
        Occasion(pupil_id, activity, now, lesson.pk, is_shared=bool(partners))
        for pupil_id in (user.pk, *partners)
    ]
