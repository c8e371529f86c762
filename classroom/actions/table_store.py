"""The one way in which a stored table changes: lock it, catch it up, change it, store it, notify."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import transaction

from classroom import live
from classroom.actions import attempts
from classroom.activities import registry
from classroom.models import Table, User, by_hand
from classroom.models.tables import Seated, seated_at
from nutty import table as rules
from nutty.snapshot import entry_to_json, table_from_json, table_to_json

Edit = Callable[[rules.Table, float], rules.Change]


@dataclass
class InHand:
    """A table's row, who sits there, and what has happened since it was read."""

    row: Table
    seated: Sequence[Seated]
    unstored: rules.Change | None = None

    @property
    def table(self) -> rules.Table:
        return self.unstored.table if self.unstored else table_from_json(self.row.snapshot)

    def change(self, edit: Edit, now: datetime) -> rules.Table | None:
        """None means that the table was already closed. An edit that raises changes nothing."""
        if self.row.finished_at:
            return None
        before, wall = self.table, now.timestamp()
        caught_up = rules.apply_due(before, wall)
        result = caught_up.then(edit(caught_up.table, wall))
        if result.table != before:
            self.unstored = self.unstored.then(result) if self.unstored else result
        return result.table


def read(table_ids: Collection[int]) -> dict[int, InHand]:
    return _with_seats(by_hand.with_ids(Table, table_ids))


@contextmanager
def locked(
    table_ids: Collection[int], now: datetime, *, notify_here: bool = True
) -> Iterator[dict[int, InHand]]:
    """Tables to change in one transaction.

    Of several, any that somebody else has locked is left out: waiting while holding the rest could deadlock.
    """
    with transaction.atomic():
        lock = "FOR UPDATE SKIP LOCKED" if len(table_ids) > 1 else "FOR UPDATE"
        rows = by_hand.with_ids(Table, table_ids, lock=lock)
        in_hand = _with_seats(rows)
        yield in_hand
        _store(list(in_hand.values()), now, notify_here)


def change(table_id: int, edit: Edit, now: datetime) -> rules.Table | None:
    """Apply `edit` to a table, and return it as it then stands. None means that it was already closed."""
    with locked([table_id], now) as in_hand:
        return in_hand[table_id].change(edit, now) if in_hand else None


def store(row: Table, result: rules.Change, now: datetime) -> None:
    """For a new table, or one that nobody else can be playing."""
    is_new = row.pk is None
    seated = _with_seats([row])[row.pk].seated if result.records and not is_new else ()
    row.save()
    _store([InHand(row, seated, result)], now, notify_here=not is_new)


def announce(row: Table) -> None:
    live.notify("table", row.pk)
    if row.lesson_id:
        live.notify("lesson", row.lesson_id)


def _with_seats(rows: Sequence[Table]) -> dict[int, InHand]:
    seated = seated_at([row.pk for row in rows])
    return {row.pk: InHand(row, seated[row.pk]) for row in rows}


def _store(tables: Sequence[InHand], now: datetime, notify_here: bool) -> None:
    changed = [(each, each.unstored) for each in tables if each.unstored]
    for each, result in changed:
        row, table = each.row, result.table
        row.snapshot = table_to_json(table)
        row.due_at = None if table.due_at is None else datetime.fromtimestamp(table.due_at + 1e-6, UTC)
        row.finished_at = now if table.status.finished else None
    by_hand.write(
        "UPDATE classroom_table SET snapshot = %s, due_at = %s, finished_at = %s WHERE id = %s",
        [(each.row.snapshot, each.row.due_at, each.row.finished_at, each.row.pk) for each, _ in changed],
    )
    by_hand.write(
        "INSERT INTO classroom_logentry (table_id, number, entry) VALUES (%s, %s, %s)",
        [
            (each.row.pk, number, entry_to_json(entry))
            for each, result in changed
            for number, entry in enumerate(result.log, start=result.table.entries - len(result.log))
        ],
    )
    attempts.record_moves(done for each, result in changed for done in _work(each, result, now))
    for each, _ in changed:
        if notify_here:
            announce(each.row)
        else:
            # The console and the projector look by themselves.
            live.notify("table", each.row.pk, here=False)


def _work(in_hand: InHand, result: rules.Change, now: datetime) -> attempts.Work:
    row = in_hand.row
    activity = registry.for_game(row.game).recorded_as.key
    return [
        (attempts.Occasion(pupil_id, activity, now, row.lesson_id, row.pk, bool(seat.partner_id)), item)
        for seat in in_hand.seated
        if row.is_recorded and seat.role == User.Role.PUPIL
        for number, item in result.records
        if number == seat.number
        for pupil_id in (seat.user_id, seat.partner_id)
        if pupil_id is not None
    ]
