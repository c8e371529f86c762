"""Keeping each pupil's history of what they know up to date."""

import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date

from django.db import IntegrityError
from django.db.models import Exists, Max, OuterRef
from msgspec.structs import replace

from classroom import live
from classroom.actions.resting import rest_for
from classroom.models import Attempt, History, User
from classroom.models.history import rows_to_read

ROWS_AT_ONCE = 500
NEWEST_ROWS = 20_000
"""Far more than a school answers between two readings."""


def read_everything(*, rest: float = 0, but_for: Collection[int] = ()) -> None:
    """After each pupil it sleeps `rest` times as long as they took, leaving the server to those playing."""
    own = Attempt.objects.filter(is_shared=False)
    unread = own.filter(pupil=OuterRef("pupil"), day__gte=OuterRef("last_day"), pk__gt=OuterRef("read_to"))
    behind = History.objects.filter(Exists(unread)).values_list("pupil", flat=True)
    new = User.objects.filter(Exists(own.filter(pupil=OuterRef("pk"))), history=None)
    for pupil_id in {*behind, *_with_late_work(), *new.values_list("pk", flat=True)}.difference(but_for):
        began = time.monotonic()
        # The pupil may have been erased since the list was read.
        with suppress(IntegrityError):
            read_work_of([pupil_id])
        rest_for(rest * (time.monotonic() - began))


def _with_late_work() -> list[int]:
    """Such as a paper's marks. Searching every earlier day for it would read years of work each minute."""
    newest = Attempt.objects.filter(is_shared=False).order_by("-pk").values("pk")[:NEWEST_ROWS]
    latest = dict(Attempt.objects.filter(pk__in=newest).values_list("pupil").annotate(Max("pk")))
    read = History.objects.values_list("pupil", "read_to")
    return [pupil_id for pupil_id, read_to in read if latest.get(pupil_id, 0) > read_to]


def read_work_of(pupil_ids: Iterable[int]) -> None:
    """No lock is held while it reads. If the history has changed in the meantime, nothing is stored."""
    for pupil_id in pupil_ids:
        history, _created = History.objects.get_or_create(pupil_id=pupil_id)
        unchanged = History.objects.filter(pk=history.pk, read_to=history.read_to)
        unread = Attempt.objects.filter(pupil=pupil_id, is_shared=False, pk__gt=history.read_to)
        keys = [key for _day, key in sorted(unread.values_list("day", "pk"))]
        for start in live.giving_way(range(0, len(keys), ROWS_AT_ONCE)):
            history.read_on(rows_to_read(Attempt.objects.filter(pk__in=keys[start : start + ROWS_AT_ONCE])))
        if keys:
            fields = ("read_to", "last_day", "days_json", "mastery_json")
            unchanged.update(**{name: getattr(history, name) for name in fields})


def forget_before(cutoff: date) -> None:
    """What a pupil knew on that day stays, with no trace of when they learnt it."""
    for key in list(History.objects.values_list("pk", flat=True)):
        for history in History.objects.filter(pk=key).defer("mastery_json"):
            days = history.days
            if old := [one for one in days if one.day < cutoff]:
                kept = days[len(old) :]
                carried = [] if kept and kept[0].day == cutoff else [replace(old[-1], day=cutoff, answers=0)]
                history.days = [*carried, *kept]
                History.objects.filter(pk=key, read_to=history.read_to).update(
                    days_json=history.days_json, last_day=max(history.last_day, cutoff)
                )
