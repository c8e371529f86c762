from itertools import pairwise

import pytest

from nutty import table as tables
from nutty.chance import Chance
from nutty.game import IllegalMove, Move, Options, Player, Strength
from nutty.games.gogo import GAMES
from nutty.games.gogo.clocks import FIVE_MINUTES
from nutty.games.gogo.nuts import HEAPED, total
from nutty.games.gogo.simulation import simulate

SEATINGS = [pytest.param(game, n, id=f"{game.slug}-{n}") for game in GAMES for n in game.seat_counts]
KINDS = ["ready", *["grab"] * 12, "stop", "give", "lead", "show", "pass", "take", "stir", "drop", "answer"]


def assert_every_nut_is_in_one_place(state):
    nuts = list(state.box)
    for seat in state.seats:
        nuts += [*seat.nuts, *seat.lined_up, *([] if seat.shown is None else [seat.shown])]
        assert total(seat.cup) <= HEAPED
    assert sorted(nuts) == list(range(72))


def random_move(table, seat, chance):
    own = table.state.seats[seat].nuts or (0,)
    details = {"nut": str(chance.pick(own)), "nuts": str(chance.whole(0, 71)), "answer": "7"}
    return Move(chance.pick(KINDS), table.status.scenes[seat], details)


@pytest.mark.parametrize(("game", "count"), SEATINGS)
@pytest.mark.parametrize("absent", [0, 1])
def test_random_play_conserves_the_nuts_and_ends_even_when_a_player_never_moves(game, count, absent):
    for seed in range(2):
        chance, wall = Chance(seed, game.slug, count), 0.0
        table = tables.deal(game, (Player(),) * count, Options(turn_seconds=5), seed, wall).table
        while not table.status.finished:
            assert wall < 3600
            assert_every_nut_is_in_one_place(table.state)
            seat = chance.whole(absent, count - 1)
            try:
                table = tables.play(table, seat, random_move(table, seat, chance), str(wall), wall).table
                wall += 0.01
            except IllegalMove:
                wall += 0.3
            table = tables.catch_up(table, wall).table
        assert_every_nut_is_in_one_place(table.state)


@pytest.mark.parametrize(("game", "count"), SEATINGS)
def test_a_warm_up_fits_in_five_minutes_even_with_a_slow_absent_pupil(game, count):
    players = (Player(time_factor=None), *[Player(bot=Strength.SHARP)] * (count - 1))
    table = tables.deal(game, players, FIVE_MINUTES, count, 0.0).table
    while table.due_at is not None:
        table = tables.catch_up(table, table.due_at).table
        assert_every_nut_is_in_one_place(table.state)
    assert table.status.finished
    assert table.changed_at <= 300


@pytest.mark.parametrize("strength", Strength)
def test_a_bot_grabs_one_nut_at_a_time_at_a_childs_pace(strength):
    change = tables.deal(GAMES[0], (Player(bot=strength),) * 2, Options(), 1, 0.0)
    while change.table.due_at is not None:
        change = change.then(tables.catch_up(change.table, change.table.due_at))
    grabs = [entry for entry in change.log if entry.seat == 0 and entry.move.kind == "grab"]
    assert len(grabs) >= 8
    assert all(0.69 < later.at - earlier.at < 2.01 for earlier, later in pairwise(grabs))
    assert all(entry.move.details["nuts"].isdigit() for entry in grabs)


def test_a_full_cup_holds_about_twelve_nuts_and_eat_from_the_top_takes_two_to_six_laps():
    figures = simulate("eat-from-the-top", players=4, games=15, seed=1)
    assert 9 <= figures["nuts_in_cup_p5"] <= figures["nuts_in_cup_p95"] <= 16
    assert figures["nuts_in_cup_median"] == 12
    assert 2 <= figures["laps_p5"] <= figures["laps_p95"] <= 6


@pytest.mark.parametrize(("players", "least", "most"), [(2, 14, 16), (4, 10, 13), (6, 9, 9)])
def test_care_pays_in_eat_together(players, least, most):
    figures = simulate("eat-together", players=players, games=11, seed=1)
    assert figures["successes_median"] <= 4
    assert figures["successes_p95"] >= 1
    assert least <= figures["careful_successes_median"] <= most


def test_one_seed_always_simulates_the_same():
    first, again, other = (simulate("keep-on-eating", players=3, games=3, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_simulation_names_the_numbers_of_players_that_it_takes():
    with pytest.raises(ValueError, match="takes 4 or 6 players, not 5"):
        simulate("pair-up-to-eat", players=5, games=1, seed=1)
