"""Finding a game for everybody in a lesson who has none."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import Q

from classroom.actions import tables
from classroom.actions.lessons import news, seating
from classroom.models import Attendance, Lesson, Seat, Stage, Table, by_hand
from classroom.models.tablets import by_tablet
from nutty.game import Strength
from nutty.lessons import grouping
from nutty.lessons.dealing import CELEBRATION_SECONDS, Setup

SIDE_TABLE = 0
"""The number of a game against a bot, for somebody whose own table is in the middle of one."""

_WITH_SOMEBODY_WAITING = """
    SELECT DISTINCT here.lesson_id FROM classroom_attendance here
    LEFT JOIN classroom_table game ON game.id = here.table_id
        AND game.number = here.table_number AND game.number > 0
        AND (game.finished_at IS NULL OR game.finished_at > %s)
    WHERE game.id IS NULL AND here.left_at IS NULL AND here.host_id IS NULL AND NOT here.is_waiting
        AND here.lesson_id IN """
_PLAYED = "SELECT COUNT(*) FROM classroom_table WHERE lesson_id = %s AND number = %s AND game = %s"
_KEPT = """
    table_id IN (SELECT id FROM classroom_table WHERE lesson_id = %s AND finished_at IS NULL)
    AND (is_minded OR NOT has_left) ORDER BY id
"""


def where_everybody_has_a_game(stages: Sequence[Stage], now: datetime) -> list[Stage]:
    """At their own table. One query, however many lessons there are."""
    just_now, ids = now - timedelta(seconds=CELEBRATION_SECONDS), [each.lesson_id for each in stages]
    found = by_hand.tuples(_WITH_SOMEBODY_WAITING + by_hand.places_for(ids), just_now, *ids)
    return [each for each in stages if not (each.lesson.is_rehearsal or (each.lesson_id,) in found)]


def games_on_show(stage: Stage, now: datetime) -> list[Table]:
    """Those in play, and those whose result is still on screen. The newest is last."""
    return by_hand.rows(
        Table,
        "lesson_id = %s AND started_at >= %s AND (finished_at IS NULL OR finished_at > %s) ORDER BY id",
        stage.lesson_id,
        stage.began_at or now,
        now - timedelta(seconds=CELEBRATION_SECONDS),
        only=("id", "number", "finished_at"),
    )


def seats_kept(lesson: Lesson, user_ids: Collection[int]) -> list[Seat]:
    """Their seats in games that are in play, whether they are in them or a bot is minding them."""
    return [seat for seat in by_hand.rows(Seat, _KEPT, lesson.pk) if seat.user_id in user_ids]


def give_up(lesson: Lesson, seat: Seat, now: datetime) -> None:
    """The seat is free for somebody else. A game that is left to its bots stops, except in a rehearsal."""
    tables.leave(seat, now=now)
    is_on_show = lesson.is_rehearsal and seat.table.number != SIDE_TABLE
    if not (is_on_show or seat.table.seats.filter(Q(has_left=False) | Q(is_minded=True)).exists()):
        tables.close(seat.table_id, now=now)


class Dealer:
    def __init__(self, stage: Stage, setup: Setup, now: datetime) -> None:
        self.lesson, self.setup, self.now = stage.lesson, setup, now
        self.left = stage.time_left(now).total_seconds()
        everybody = seating.tablets(self.lesson)
        seating.keep_together(self.lesson, everybody)
        self.rows = [row for row in everybody if not row.is_waiting]
        self.numbers_taken = set(seating.tables_of(everybody))
        self.games = {game.pk: game for game in games_on_show(stage, now)}

    def seat_everybody(self) -> None:
        for row in self.rows:
            if not row.table_number:
                self._place_latecomer(row)
        numbers = set(seating.tables_of(self.rows))
        if self.lesson.is_rehearsal:
            numbers.update(range(1, grouping.REHEARSAL_TABLES + 1))
        for number in sorted(numbers):
            group = [row for row in self.rows if row.table_number == number]
            game = self._game_at(number)
            if game is None:
                self._deal(number, group, grouping.BEST if self.lesson.is_rehearsal else 0)
            elif game.finished_at is None:
                for tablet in by_tablet(group):
                    if all(row.table_id == game.pk or self._sit_in(game, row) for row in tablet):
                        continue
                    if len(tablet) == 1:
                        self._play_meanwhile(tablet[0])
                    else:
                        self._open_table(tablet)

    def _open_table(self, tablet: Sequence[Attendance]) -> None:
        """One screen cannot follow two games, so children who cannot all sit in play each other."""
        if self.left >= self.setup.shortest_seconds:
            number = self._unused_number()
            for row in tablet:
                self._number(row, number)
            self._deal(number, tablet)

    def _unused_number(self) -> int:
        return grouping.unused_number({*self.numbers_taken, *(game.number for game in self.games.values())})

    def _play_meanwhile(self, row: Attendance) -> None:
        """Against a bot, until their own table has a seat free or deals again."""
        if row.table_id in self.games:
            return
        kept = seats_kept(self.lesson, [row.pupil_id])
        minded = next((seat for seat in kept if seat.is_minded and seat.table_id in self.games), None)
        if not (minded and self._sit_in(self.games[minded.table_id], row)):
            self._deal(SIDE_TABLE, [row])

    def _game_at(self, number: int) -> Table | None:
        return next((game for game in reversed(self.games.values()) if game.number == number), None)

    @cached_property
    def _apart(self) -> grouping.Apart:
        return seating.kept_apart(self.lesson)

    def _place_latecomer(self, row: Attendance) -> None:
        """In a bot's seat if there is one, and otherwise at a new table that later arrivals can join."""
        groups = seating.tables_of(self.rows)
        for game in self.games.values():
            group = groups.get(game.number, [])
            has_room = game.number != SIDE_TABLE and grouping.has_room_for(row.pupil_id, group, self._apart)
            if has_room and self._sit_in(game, row):
                return self._number(row, game.number)
        number = self._unused_number()
        self._number(row, number)
        here = self.lesson.attendances.filter(left_at=None).count()
        still_to_come = self.lesson.school_class.active_pupils().count() - here
        return self._deal(number, [row], min(grouping.BEST, 1 + still_to_come))

    def _number(self, row: Attendance, number: int) -> None:
        self.numbers_taken.add(number)
        row.table_number = number
        row.save(update_fields=["table_number"])

    def _sit_in(self, game: Table, row: Attendance) -> bool:
        (sitter,) = seating.sitters(self.lesson, [row])
        if not tables.take_bot_seat(game.pk, sitter, sum_rules=self.setup.rules, now=self.now):
            return False
        self._send_to(game, [row])
        return True

    def _deal(self, number: int, group: Sequence[Attendance], seats: int = 0) -> None:
        if self.left < self.setup.shortest_seconds:
            return
        ((played,),) = by_hand.tuples(_PLAYED, self.lesson.pk, number, self.setup.game)
        game = tables.deal(
            self.setup.game,
            seating.sitters(self.lesson, group),
            now=self.now,
            sum_rules=self.setup.rules,
            options=self.setup.options_for(self.left, played),
            lesson=self.lesson,
            number=number,
            seats=seats,
            bots=Strength.STEADY if self.lesson.is_rehearsal else Strength.GENTLE,
        )
        self.games[game.pk] = game
        self._send_to(game, group)

    def _send_to(self, game: Table, group: Sequence[Attendance]) -> None:
        pupil_ids = [row.pupil_id for row in group]
        for seat in seats_kept(self.lesson, pupil_ids):
            if seat.table_id != game.pk:
                give_up(self.lesson, seat, self.now)
        for row in group:
            row.table = game
            by_hand.update(row, ["table_id"])
        # The console and the projector look by themselves.
        news.send_on(pupil_ids)
