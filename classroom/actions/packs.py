"""Keeping packs up to date. Reports are right without it, and quick with it."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, Max

from classroom.actions.resting import rest_for
from classroom.models import Attempt, Pack, Turn, packing
from classroom.models.attempts import hold_packs_of
from nutty.practice.timetable import start_of_week

ROWS_AT_ONCE = 900
"""Few enough that a move never waits long for SQLite's one writer."""
WORTH_PACKING = 50
STOPPED_AFTER = timedelta(minutes=1)


def still_working(now: datetime) -> set[int]:
    """Those whose few new rows can wait for more: a pupil costs as much to pack with five as with fifty."""
    loose = Attempt.objects.filter(pack=None).values("pupil").annotate(rows=Count("pk"), latest=Max("at"))
    waiting = loose.filter(rows__lt=WORTH_PACKING, latest__range=(now - STOPPED_AFTER, now))
    return set(waiting.values_list("pupil", flat=True))


def pack_everything(*, rest: float = 0, but_for: Collection[int] = ()) -> None:
    for pk in list(Pack.objects.exclude(layout=packing.LAYOUT).values_list("pk", flat=True)):
        Pack.objects.filter(pk=pk).delete()
    loose = {
        pupil_id
        for model in (Attempt, Turn)
        for pupil_id in model.objects.filter(pack=None).values_list("pupil", flat=True).distinct()
    }
    pack_work_of(loose.difference(but_for), rest=rest)


def pack_work_of(pupil_ids: Iterable[int], *, rest: float = 0) -> None:
    """After each transaction it sleeps `rest` times as long. With no gap, a move would never get the lock."""
    for pupil_id in pupil_ids:
        may_be_more = True
        while may_be_more:
            began = time.monotonic()
            may_be_more = _pack_some(pupil_id)
            rest_for(rest * (time.monotonic() - began))


@transaction.atomic
def _pack_some(pupil_id: int) -> bool:
    """True if there may be more."""
    hold_packs_of([pupil_id])
    attempts = _loose_by_week(Attempt, packing.ATTEMPT_COLUMNS, pupil_id)
    turns = _loose_by_week(Turn, packing.TURN_COLUMNS, pupil_id)
    for monday in sorted({*attempts, *turns}):
        week = {"pupil_id": pupil_id, "monday": monday, "layout": packing.LAYOUT}
        pack = Pack.objects.filter(**week).first() or Pack(**week)
        pack.packed_attempts = bytes(pack.packed_attempts) + packing.pack_attempts(attempts[monday]).tobytes()
        pack.packed_turns = bytes(pack.packed_turns) + packing.pack_turns(turns[monday]).tobytes()
        pack.save()
        Attempt.objects.filter(pk__in=[row[1] for row in attempts[monday]]).update(pack=pack)
        Turn.objects.filter(pk__in=[row[1] for row in turns[monday]]).update(pack=pack)
    return any(sum(map(len, weeks.values())) == ROWS_AT_ONCE for weeks in (attempts, turns))


def _loose_by_week(
    model: type[Attempt | Turn], columns: tuple[str, ...], pupil_id: int
) -> defaultdict[date, list[tuple[Any, ...]]]:
    weeks = defaultdict(list)
    for row in model.objects.filter(pack=None, pupil=pupil_id).values_list(*columns)[:ROWS_AT_ONCE]:
        day = row[columns.index("day")]
        weeks[start_of_week(day)].append((0, *row))
    return weeks
