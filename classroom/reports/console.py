"""A running lesson as its teacher sees it. It reads only what is on screens now, and the last few minutes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import connection, models
from django.utils.translation import gettext_lazy as _

from classroom import live
from classroom.activities import registry
from classroom.models import Attempt, Lesson, School, User, by_hand
from classroom.models.tablets import with_their_partners
from classroom.reports import presence
from classroom.reports.presence import Present
from nutty import table as rules
from nutty.practice.scoring import is_guessing
from nutty.records import Outcome
from nutty.snapshot import UnreadableSnapshot, table_from_json

LATELY = timedelta(minutes=2)
TIME_TO_CONNECT = timedelta(seconds=10)
STUCK_SECONDS = 30
"""On one choice, with nothing tried. A pupil's extra time multiplies it."""
STUCK_AFTER_A_TIME_OUT = timedelta(seconds=45)
LAST_ANSWERS = 8


class Need(models.TextChoices):
    """The most pressing first."""

    WRONG = "wrong", _("Wrong three times")
    STUCK = "stuck", _("Stuck")
    GUESSING = "guessing", _("Guessing")
    OFFLINE = "offline", _("Offline")


@dataclass(frozen=True)
class GameGlance:
    """What a game tells the console about one table."""

    progress: str = ""
    """How far it has got, in a word or two."""
    cards: Mapping[int, int] = field(default_factory=dict)
    """How many each seat holds."""
    thinking_since: Mapping[int, float] = field(default_factory=dict)
    """By seat, on the table's clock. A seat that is left out is never called stuck for being slow."""


@dataclass
class Tablet:
    pupil: Present
    partner: Present | None
    table_number: int | None
    need: Need | None = None
    last_wrong: Attempt | None = None
    cards: int | None = None
    is_thinking: bool = False
    has_won: bool = False
    is_at_side_table: bool = False

    def has(self, user: User) -> bool:
        return any(one and one.pupil_id == user.pk for one in (self.pupil, self.partner))

    @property
    def partner_name(self) -> str:
        return self.partner.screen_name if self.partner else ""


@dataclass
class TableNow:
    number: int
    tablets: list[Tablet] = field(default_factory=list)
    bots: list[int | None] = field(default_factory=list)
    """How many cards each holds."""
    progress: str = ""
    is_between_games: bool = False


@dataclass(frozen=True)
class Glance:
    tablets: list[Tablet]
    tables: list[TableNow]
    missing: list[User]

    @property
    def here(self) -> int:
        return sum(2 if tablet.partner else 1 for tablet in self.tablets)

    @property
    def unseated(self) -> list[Tablet]:
        return [tablet for tablet in self.tablets if not tablet.table_number]

    @property
    def needing_help(self) -> list[Tablet]:
        return [tablet for need in Need for tablet in self.tablets if tablet.need is need]


def glance_at(lesson: Lesson, now: datetime) -> Glance:
    rows = presence.present(lesson, seen_since=now - TIME_TO_CONNECT)
    partners = {row.host_id: row for row in rows if row.host_id}
    online = with_their_partners(live.online([row.pupil_id for row in rows]), rows)
    needs = _needs(lesson, now)
    games = _games(lesson, rows)
    glances = {
        pk: registry.for_game(game.game.slug).glance(game.state) for pk, (_number, game) in games.items()
    }
    tables = {number: _table_now(number, game, glances[pk]) for pk, (number, game) in games.items() if number}
    tablets = []
    for row in rows:
        if row.host_id:
            continue
        tablet = Tablet(row, partners.get(row.pupil_id), row.table_number)
        tablet.need, tablet.last_wrong = needs.get(row.pupil_id, (None, None))
        number, game = games.get(row.table_id or 0, (None, None))
        if game and row.table_id and row.seat is not None:
            tablet.is_at_side_table = number != row.table_number
            _note_game(tablet, game, glances[row.table_id], row.seat, now)
        if row.pupil_id not in online and not row.was_just_seen:
            tablet.need, tablet.last_wrong = Need.OFFLINE, None
        tablets.append(tablet)
        if row.table_number:
            tables.setdefault(row.table_number, TableNow(row.table_number)).tablets.append(tablet)
    return Glance(tablets, [tables[number] for number in sorted(tables)], presence.missing(lesson))


class _Answer(NamedTuple):
    pupil_id: int
    pk: int
    outcome: str
    seconds: float
    claimed: str


_LATELY = """
    SELECT pupil_id, id, outcome, seconds, claimed FROM classroom_attempt
    WHERE lesson_id = %s AND at > %s ORDER BY at, id
"""
# SQLite is slow to hand over many rows, but its indexes end with the id, so it can go straight to these.
# Without the "+ 0", it may look through the whole class's answers.
_LAST_OF_EACH = f"""
    SELECT done.pupil_id, done.id, done.outcome, done.seconds, done.claimed
    FROM classroom_attendance here JOIN classroom_attempt done ON done.id IN (
        SELECT id FROM classroom_attempt WHERE pupil_id = here.pupil_id AND day <= %s
        ORDER BY day DESC, id DESC LIMIT {LAST_ANSWERS}
    )
    WHERE here.lesson_id = %s AND done.lesson_id + 0 = here.lesson_id AND done.at > %s
    ORDER BY done.at, done.id
"""


def _answers_lately(lesson: Lesson, now: datetime) -> dict[int, list[_Answer]]:
    """Each pupil's last few."""
    since = (lesson.paused_at or now) - LATELY
    if connection.vendor == "sqlite":
        found = by_hand.tuples(_LAST_OF_EACH, School.current().day_of(now), lesson.pk, since)
    else:
        found = by_hand.tuples(_LATELY, lesson.pk, since)
    answers = defaultdict(list)
    for row in found:
        answers[row[0]].append(row)
    return {pk: list(map(_Answer._make, rows[-LAST_ANSWERS:])) for pk, rows in answers.items()}


_GAMES = "SELECT id, number, snapshot FROM classroom_table WHERE id IN {} ORDER BY id"


def _games(lesson: Lesson, rows: Sequence[Present]) -> dict[int, tuple[int, rules.Table]]:
    """By table id, each with its table number."""
    wanted = {row.table_id for row in rows if row.table_id}
    if lesson.is_rehearsal:
        wanted.update(lesson.tables.filter(finished_at=None).values_list("pk", flat=True))
    query = _GAMES.format(by_hand.places_for(wanted))
    games: dict[int, tuple[int, rules.Table]] = {}
    for table_id, number, snapshot in by_hand.tuples(query, *wanted):
        with suppress(UnreadableSnapshot):
            games[table_id] = number, table_from_json(snapshot)
    return games


def _table_now(number: int, game: rules.Table, glance: GameGlance) -> TableNow:
    return TableNow(
        number,
        bots=[glance.cards.get(seat) for seat, player in enumerate(game.players) if player.bot],
        progress=glance.progress,
        is_between_games=game.status.finished,
    )


def _need_shown_by(answers: Sequence[Any]) -> Need | None:
    outcomes = [answer.outcome for answer in answers]
    if is_guessing(answers):
        return Need.GUESSING
    if outcomes[-3:] == [Outcome.WRONG] * 3:
        return Need.WRONG
    return Need.STUCK if outcomes[-1] == Outcome.TIMED_OUT else None


def _needs(lesson: Lesson, now: datetime) -> dict[int, tuple[Need, Attempt | None]]:
    """By pupil, with the wrong answer that the teacher is shown."""
    shown = {
        answers[-1].pk: need
        for answers in _answers_lately(lesson, now).values()
        if (need := _need_shown_by(answers))
    }
    return {
        last.pupil_id: (shown[last.pk], last if shown[last.pk] is Need.WRONG else None)
        for last in by_hand.with_ids(Attempt, shown)
        if shown[last.pk] is not Need.STUCK or now - last.at < STUCK_AFTER_A_TIME_OUT
    }


def _note_game(tablet: Tablet, game: rules.Table, glance: GameGlance, seat: int, now: datetime) -> None:
    tablet.is_thinking = seat in game.status.to_move
    tablet.has_won = game.status.finished and seat in game.status.winners
    tablet.cards = glance.cards.get(seat)
    if tablet.is_thinking and seat in glance.thinking_since:
        waited = game.clock.reading(now.timestamp()) - glance.thinking_since[seat]
        if waited > STUCK_SECONDS * (tablet.pupil.time_factor or 2):
            tablet.need = tablet.need or Need.STUCK
