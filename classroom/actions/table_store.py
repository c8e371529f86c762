"""The one way in which a stored table changes: lock it, catch it up, change it, store it, notify."""

from collections.abc import Callable
from datetime import UTC, datetime

from django.db import transaction

from classroom import live
from classroom.actions import attempts
from classroom.models import Activity, LogEntry, Seat, Table, User
from nutty import table as rules
from nutty.snapshot import entry_to_json, table_from_json, table_to_json

Step = Callable[[rules.Table, float], rules.Change]


def change(table_id: int, step: Step, now: datetime) -> rules.Table | None:
    """Apply `step` to a table, and return it as it then stands. None means that it was already closed."""
    wall = now.timestamp()
    with transaction.atomic():
        row = Table.objects.select_for_update().filter(pk=table_id, finished_at=None).first()
        if row is None:
            return None
        before = table_from_json(row.snapshot)
        caught_up = rules.catch_up(before, wall)
        result = caught_up.then(step(caught_up.table, wall))
        if result.table != before:
            store(row, result, now)
        return result.table


def store(row: Table, result: rules.Change, now: datetime) -> None:
    table = result.table
    row.snapshot = table_to_json(table)
    row.due_at = None if table.due_at is None else datetime.fromtimestamp(table.due_at + 1e-6, UTC)
    row.finished_at = now if table.status.finished else None
    row.save(update_fields=["snapshot", "due_at", "finished_at"] if row.pk else None)
    LogEntry.objects.bulk_create(
        LogEntry(table=row, number=number, entry=entry_to_json(entry))
        for number, entry in enumerate(result.log, start=table.entries - len(result.log))
    )
    if row.is_recorded and result.records:
        _record(row, result, now)
    announce(row)


def announce(row: Table) -> None:
    live.notify("table", row.pk)
    if row.lesson_id:
        live.notify("lesson", row.lesson_id)


def _record(row: Table, result: rules.Change, now: datetime) -> None:
    activity = Activity.WARM_UP if result.table.game.is_warm_up else Activity.NINES
    seats = Seat.objects.filter(table=row, has_left=False, user__role=User.Role.PUPIL)
    attempts.record_all(
        (attempts.Occasion(pupil_id, activity, now, row.lesson_id, row.pk, partner_id is not None), item)
        for number, user_id, partner_id in seats.values_list("number", "user", "partner")
        for seat, item in result.records
        if seat == number
        for pupil_id in (user_id, partner_id)
        if pupil_id is not None
    )
