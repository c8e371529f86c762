from dataclasses import dataclass, replace

import pytest

from nutty import table as tables
from nutty.game import (
    BotMove,
    Game,
    IllegalMove,
    Move,
    Options,
    Played,
    Player,
    SceneHasPassed,
    Status,
    Strength,
)
from nutty.records import Turn
from nutty.seating import seats_for, table_sizes


@dataclass(frozen=True)
class Tapping:
    """The smallest game: tap as often as you like, in bouts of 30 seconds."""

    players: tuple[Player, ...]
    options: Options
    taps: tuple[int, ...] = ()
    bout: int = 1


TAPPING = Game(
    slug="tapping",
    title="Tapping",
    seat_counts=(2,),
    state_type=Tapping,
    start=lambda players, options, seed: Tapping(players, options),
    play=lambda state, seat, move, now: Played(
        replace(state, taps=(*state.taps, seat)), ((seat, Turn((), (), picked_up=False)),)
    ),
    time_up=lambda state, now: Played(replace(state, bout=state.bout + 1)),
    status=lambda state: Status((str(state.bout),) * 2, (0, 1), due_at=30.0 * state.bout),
    view=lambda state, seat: state.bout,
    bot_move=lambda view, strength, chance: BotMove(Move("tap", str(view)), 2.0),
)
TAP = Move("tap", "1")
BOT = Player(bot=Strength.STEADY)


def dealt(second=None):
    return tables.deal(TAPPING, (Player(), second or Player()), Options(), seed=1, wall=100.0).table


def test_a_repeated_move_counts_once_even_after_its_scene_has_passed():
    table = tables.play(dealt(), 0, TAP, "a", 101).table
    table = tables.catch_up(table, 130).table
    assert tables.play(table, 0, TAP, "a", 131).table.state.taps == (0,)


def test_two_seats_may_use_the_same_move_id():
    table = tables.play(dealt(), 0, TAP, "a", 101).table
    assert tables.play(table, 1, TAP, "a", 101).table.state.taps == (0, 1)


def test_a_move_for_a_scene_that_has_passed_is_refused():
    with pytest.raises(SceneHasPassed):
        tables.play(tables.catch_up(dealt(), 130).table, 0, TAP, "a", 130)


def test_catching_up_twice_does_no_more_than_once():
    table = tables.catch_up(dealt(), 131).table
    assert tables.catch_up(table, 131) == tables.Change(table)


def test_a_pause_keeps_the_time_that_was_left_and_refuses_moves():
    paused = tables.pause(dealt(), 108).table
    assert paused.due_at is None
    with pytest.raises(IllegalMove):
        tables.play(paused, 0, TAP, "a", 109)
    assert tables.resume(paused, 1008).table.due_at == 1008 + 22


def test_a_deadline_that_passed_while_the_server_was_down_costs_nothing():
    table = tables.play(dealt(), 0, TAP, "a", 110).table
    table = tables.catch_up(table, 700).table
    assert (table.state.bout, table.due_at) == (1, 720)


def test_a_bot_moves_after_its_thinking_time_and_leaves_no_records():
    change = tables.catch_up(dealt(BOT), 104.5)
    assert (change.table.state.taps, change.records) == ((1, 1), ())


def test_a_seat_can_pass_to_a_bot_and_back():
    table = tables.reseat(dealt(), 1, BOT, 101).table
    assert table.due_at == 103
    assert tables.reseat(table, 1, Player(), 102).table.due_at == 130


@pytest.mark.parametrize(
    ("pupils", "sizes"),
    [(0, []), (1, [1]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (13, [4, 3, 3, 3]), (31, [4] * 7 + [3])],
)
def test_tables_are_of_three_or_four_where_they_can_be(pupils, sizes):
    assert table_sizes(pupils) == sizes


def test_bots_fill_a_table_only_up_to_the_smallest_legal_size():
    assert [seats_for(pupils, (4, 6)) for pupils in (1, 4, 5)] == [4, 4, 6]
