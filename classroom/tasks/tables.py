from django.utils import timezone

from classroom.actions import tables
from classroom.tasks.schedule import every


@every(seconds=0.25)
def keep_tables_moving() -> None:
    tables.catch_up_all(now=timezone.now())
