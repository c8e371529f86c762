from django.utils import timezone

from classroom.actions import retention
from classroom.tasks.schedule import DAY, every


@every(seconds=DAY)
def enforce_retention() -> None:
    retention.enforce(now=timezone.now())
