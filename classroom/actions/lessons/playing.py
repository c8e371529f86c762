"""Nutty Nines and the warm-ups in a lesson: every table has a game until the time is up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from classroom.actions import table_store, tables
from classroom.actions.lessons import news, seating
from classroom.actions.lessons.dealer import Dealer, everybody_has_a_game, games_on_show
from classroom.actions.lessons.kind import Kind
from classroom.actions.tables import Sitter
from classroom.models import Seat, Stage, User
from nutty.lessons.dealing import Setup
from nutty.snapshot import table_from_json


class Playing(Kind):
    def __init__(self, setup: Callable[[Mapping[str, Any]], Setup]) -> None:
        self._setup = setup

    def begin(self, stage: Stage, sitters: Sequence[Sitter], now: datetime) -> None:
        seating.settle(stage.lesson)
        self.tend(stage, now)

    def tend(self, stage: Stage, now: datetime) -> None:
        if not (stage.lesson.paused_at or everybody_has_a_game(stage, now)):
            Dealer(stage, self._setup(stage.settings), now).seat_everybody()

    def is_over(self, stage: Stage, now: datetime) -> bool:
        left = stage.time_left(now).total_seconds()
        too_late_to_deal = left < self._setup(stage.settings).shortest_seconds
        return not left or (too_late_to_deal and not games_on_show(stage, now).exists())

    def end(self, stage: Stage, now: datetime) -> None:
        for table_id in _in_play(stage):
            tables.close(table_id, now=now)
        stage.lesson.attendances.update(table=None)

    def pause(self, stage: Stage, now: datetime) -> None:
        for table_id in _in_play(stage):
            tables.pause(table_id, now=now)

    def resume(self, stage: Stage, stood_still: timedelta, now: datetime) -> None:
        for table_id in _in_play(stage):
            tables.resume(table_id, now=now)
        self._set_game_clocks(stage, now)

    def add_time(self, stage: Stage, extra: timedelta, now: datetime) -> None:
        self._set_game_clocks(stage, now)

    def arrive(self, stage: Stage, sitter: Sitter, now: datetime) -> None:
        for seat in _seats(stage, sitter.user).exclude(partner=sitter.partner):
            Seat.objects.filter(pk=seat.pk).update(partner=sitter.partner)
            table_store.announce(seat.table)
        self.tend(stage, now)

    def leave(self, stage: Stage, pupil: User, now: datetime) -> None:
        for seat in _seats(stage, pupil):
            tables.leave(seat, now=now)
            if not (stage.lesson.is_rehearsal or seat.table.seats.filter(has_left=False).exists()):
                tables.close(seat.table_id, now=now)
        stage.lesson.attendances.filter(pupil=pupil).update(table=None)
        news.tell_pupils(stage.lesson, [pupil.pk])

    def support_changed(self, stage: Stage, pupil: User, now: datetime) -> None:
        player = pupil.as_player(self._setup(stage.settings).rules)
        for seat in _seats(stage, pupil):
            tables.change_player(seat, lambda before: player, now=now)

    def _set_game_clocks(self, stage: Stage, now: datetime) -> None:
        setup, left = self._setup(stage.settings), stage.time_left(now).total_seconds()
        for row in stage.lesson.tables.filter(finished_at=None):
            table = table_from_json(row.snapshot)
            seconds = setup.game_seconds(table.clock.reading(now.timestamp()), left)
            options = replace(table.options, game_seconds=seconds)
            tables.change_options(row.pk, options, now=now)


def _in_play(stage: Stage) -> list[int]:
    return list(stage.lesson.tables.filter(finished_at=None).values_list("pk", flat=True))


def _seats(stage: Stage, user: User) -> QuerySet[Seat]:
    return user.seats.filter(has_left=False, table__lesson=stage.lesson_id, table__finished_at=None)
