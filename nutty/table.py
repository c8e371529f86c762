"""What every game shares: a clock that can pause, bots, deadlines, and moves that count once.

Every change to a game goes through this one door. `wall` is seconds since 1970.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from nutty.chance import Chance
from nutty.clock import Clock
from nutty.game import Game, IllegalMove, Move, Options, Played, Player, SceneHasPassed, Status
from nutty.lateness import waited_in, without_the_wait
from nutty.records import Attempt, Turn
from nutty.words import gettext as _

OVERDUE_MEANS_DOWNTIME = 5.0
"""A running server meets a deadline well within this many seconds."""
QUICKEST_BOT = 0.05
REMEMBERED_MOVES = 8
"""For each seat. A page sends one move at a time, so a repeat is always of a recent one."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a game's log: a move, new settings, or (with neither) a deadline passing."""

    at: float
    seat: int | None = None
    move: Move | None = None
    players: tuple[Player, ...] | None = None
    options: Options | None = None


@dataclass(frozen=True, slots=True)
class BotPlan:
    seat: int
    move: Move
    at: float


@dataclass(frozen=True)
class Table:
    game: Game[Any, Any]
    state: Any
    seed: int
    clock: Clock
    move_ids: tuple[tuple[str, ...], ...]
    plans: tuple[BotPlan, ...] = ()
    entries: int = 1
    changed_at: float = 0.0

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def players(self) -> tuple[Player, ...]:
        players: tuple[Player, ...] = self.state.players
        return players

    @property
    def options(self) -> Options:
        options: Options = self.state.options
        return options

    @cached_property
    def due_at(self) -> float | None:
        """The wall time at which `catch_up` next has something to do."""
        times = [plan.at for plan in self.plans]
        if self.status.due_at is not None:
            times.append(max(self.status.due_at, self.changed_at))
        if self.clock.is_paused or self.status.finished or not times:
            return None
        return self.clock.wall_time_of(min(times))


@dataclass(frozen=True, slots=True)
class Change:
    """A table after something has happened, with all that should be stored beside it."""

    table: Table
    log: tuple[Entry, ...] = ()
    records: tuple[tuple[int, Attempt | Turn], ...] = ()

    def then(self, later: "Change") -> "Change":
        return Change(later.table, self.log + later.log, self.records + later.records)


def deal(
    game: Game[Any, Any], players: tuple[Player, ...], options: Options, seed: int, wall: float
) -> Change:
    if len(players) not in game.seat_counts:
        raise ValueError(f"{game.title} cannot be played by {len(players)}.")
    table = Table(game, game.start(players, options, seed), seed, Clock(wall), ((),) * len(players))
    return Change(_with_bot_plans(table), (Entry(0.0, players=players, options=options),))


def play(table: Table, seat: int, move: Move, move_id: str, wall: float) -> Change:
    """Make a move on a table that has been caught up. A repeated `move_id` changes nothing."""
    if move_id in table.move_ids[seat]:
        return Change(table)
    if table.clock.is_paused:
        raise IllegalMove(_("The game is paused."))
    if table.status.finished or move.scene != table.status.scenes[seat]:
        raise SceneHasPassed(_("The game has moved on. Have another look."))
    move_ids = list(table.move_ids)
    move_ids[seat] = (*move_ids[seat], move_id)[-REMEMBERED_MOVES:]
    change = _apply(replace(table, move_ids=tuple(move_ids)), Entry(_now(table, wall), seat, move))
    if not (waited := waited_in(move.details)):
        return change
    records = (
        (place, without_the_wait(each, waited if place == seat else 0)) for place, each in change.records
    )
    return replace(change, records=tuple(records))


def catch_up(table: Table, wall: float) -> Change:
    """`apply_due`, for a caller that cannot tell when it was stopped: a stale deadline is forgiven."""
    if table.due_at is not None and wall - table.due_at > OVERDUE_MEANS_DOWNTIME:
        table = forgive_downtime(table, wall)
    return apply_due(table, wall)


def apply_due(table: Table, wall: float) -> Change:
    """Apply the deadlines and bots' moves that are due. Doing it twice does no more than once."""
    change = Change(table)
    while (due_at := change.table.due_at) is not None and due_at <= wall:
        change = change.then(_apply_next_due(change.table))
    return change


def forgive_downtime(table: Table, wall: float) -> Table:
    """Put the clock back to the last thing that happened, so that a stopped server costs nobody time."""
    return table if table.clock.is_paused else replace(table, clock=Clock(wall - table.changed_at))


def stand_still(table: Table, seconds: float) -> Change:
    """So many seconds have passed in which nobody could play."""
    return Change(replace(table, clock=table.clock.held_for(seconds)))


def pause(table: Table, wall: float) -> Change:
    return Change(replace(table, clock=table.clock.paused(wall)))


def resume(table: Table, wall: float) -> Change:
    return Change(replace(table, clock=table.clock.resumed(wall), changed_at=_now(table, wall)))


def reseat(table: Table, seat: int, player: Player, wall: float) -> Change:
    """Change one seat's settings, or hand it between a pupil and a bot. Its cards stay."""
    players = (*table.players[:seat], player, *table.players[seat + 1 :])
    return _apply(table, Entry(_now(table, wall), players=players))


def set_options(table: Table, options: Options, wall: float) -> Change:
    return _apply(table, Entry(_now(table, wall), options=options))


def replay(game: Game[Any, Any], seed: int, log: Iterable[Entry]) -> Iterator[tuple[Entry, Any]]:
    """Each entry of a log, with the game's state after it."""
    state = None
    for entry in log:
        if state is not None:
            state = _outcome(game, state, entry).state
        elif entry.players and entry.options:
            state = game.start(entry.players, entry.options, seed)
        else:
            raise ValueError("A log starts with its players and options.")
        yield entry, state


def _now(table: Table, wall: float) -> float:
    # Two servers' clocks may differ a little, and a game's time never runs backwards.
    return max(round(table.clock.reading(wall), 3), table.changed_at)


def _apply_next_due(table: Table) -> Change:
    deadline = table.status.due_at
    plan = min(table.plans, key=lambda plan: plan.at, default=None)
    if plan and (deadline is None or plan.at < deadline):
        table = replace(table, plans=tuple(other for other in table.plans if other is not plan))
        at = max(plan.at, table.changed_at)
        # Another player may have spoilt the plan while the bot was thinking.
        with suppress(IllegalMove):
            return _apply(table, Entry(at, plan.seat, plan.move))
        return Change(_with_bot_plans(replace(table, changed_at=at)))
    assert deadline is not None
    change = _apply(table, Entry(max(deadline, table.changed_at)))
    if change.table.state == table.state:
        raise RuntimeError(f"{table.game.slug} let a deadline pass and did nothing.")
    return change


def _outcome(game: Game[Any, Any], state: Any, entry: Entry) -> Played[Any]:
    if entry.seat is not None and entry.move:
        return game.play(state, entry.seat, entry.move, entry.at)
    if entry.players:
        for seat, (before, after) in enumerate(zip(state.players, entry.players, strict=True)):
            if game.hand_over and before.bot and not after.bot:
                state = game.hand_over(state, seat, entry.at)
        state = replace(state, players=entry.players)
        return Played(game.reseated(state, entry.at) if game.reseated else state)
    if entry.options:
        return Played(replace(state, options=entry.options))
    return game.time_up(state, entry.at)


def _apply(table: Table, entry: Entry) -> Change:
    played = _outcome(table.game, table.state, entry)
    table = replace(table, state=played.state, entries=table.entries + 1, changed_at=entry.at)
    records = tuple((seat, record) for seat, record in played.records if not table.players[seat].bot)
    return Change(_with_bot_plans(table), (entry,), records)


def _with_bot_plans(table: Table) -> Table:
    """Give each bot that is to move a plan, keeping those made for the scene that still stands."""
    if not table.plans and not any(player.bot for player in table.players):
        return table
    kept = {plan.seat: plan for plan in table.plans if plan.move.scene == table.status.scenes[plan.seat]}
    plans = (kept.get(seat) or _plan(table, seat) for seat in table.status.to_move if table.players[seat].bot)
    return replace(table, plans=tuple(plan for plan in plans if plan))


def _plan(table: Table, seat: int) -> BotPlan | None:
    strength = table.players[seat].bot
    assert strength
    chance = Chance(table.seed, "bot", seat, table.entries, f"{table.changed_at:.3f}")
    choice = table.game.bot_move(table.game.view(table.state, seat), strength, chance)
    if choice is None:
        return None
    at = round(table.changed_at + max(choice.thinking_seconds, QUICKEST_BOT), 3)
    return BotPlan(seat, replace(choice.move, scene=table.status.scenes[seat]), at)
