from collections import Counter
from dataclasses import replace

import pytest

from nutty.game import IllegalMove, Options, Player, Strength
from nutty.games.gogo.nuts import NUTS, layout, total
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collecting, dealt, find, move, names, status, stop, view, wait

SLUG = "keep-on-eating"
TWENTY_EIGHT = "D4 " * 7


def grab(game, seat, *nuts):
    return move(game, seat, "grab", nuts=",".join(map(str, nuts)))


def test_the_box_holds_72_nuts_half_of_each_type_small_and_half_large():
    assert Counter(names(range(len(NUTS))).split()) == {
        **dict.fromkeys(["B1", "B2", "R2", "R3", "D3", "D4"], 8),
        **dict.fromkeys(["C2", "C3", "X2", "X3", "M2", "M3"], 4),
    }


def test_each_game_lays_the_box_out_afresh():
    assert layout(1) != layout(2)
    assert set(layout(1)) == set(NUTS)


def test_the_call_comes_when_everybody_is_ready_or_after_twenty_seconds():
    game = move(dealt(SLUG, 2), 0, "ready")
    assert (game.phase, status(game).due_at) == (Phase.READY, 20)
    assert move(game, 1, "ready").phase is wait(game).phase is Phase.CALL


def test_a_pupil_alone_with_no_clock_may_read_how_to_play_for_as_long_as_they_like():
    game = dealt(SLUG, 2, players=(Player(), Player(bot=Strength.GENTLE)), options=Options())
    assert status(game).due_at is None


def test_nobody_can_grab_before_the_call():
    with pytest.raises(IllegalMove):
        grab(wait(dealt(SLUG, 2)), 0, 5)


def test_a_player_takes_one_nut_or_several():
    game = grab(grab(collecting(SLUG, "", ""), 0, 5), 0, 70, 20)
    assert game.seats[0].cup == (5, 70, 20)
    assert len(game.box) == 69


def test_reaching_for_a_nut_that_has_just_gone_is_not_an_error():
    game = grab(grab(collecting(SLUG, "", ""), 0, 5), 1, 5, 6, 6)
    assert [seat.cup for seat in game.seats] == [(5,), (6,)]


@pytest.mark.parametrize("nuts", ["", "72", "-1", "1,,2", "²", " 1", ",".join(map(str, range(13)))])
def test_a_grab_for_no_real_nut_or_for_more_than_a_handful_is_refused(nuts):
    with pytest.raises(IllegalMove):
        move(collecting(SLUG, "", ""), 0, "grab", nuts=nuts)


def test_a_cup_heaps_to_35_and_a_nut_that_would_go_past_bounces_back():
    game = collecting(SLUG, TWENTY_EIGHT + "R2 R2", "")
    drum, ring = find(game.box, "D4"), find(game.box, "R3")
    game = grab(game, 0, drum, ring)
    assert total(game.seats[0].cup) == 35
    assert drum in game.box


def test_the_first_to_stop_takes_antonio_and_starts_a_count_from_ten():
    game = move(collecting(SLUG, "B1", "B1", "B1"), 1, "stop", at=7)
    assert (game.holder, status(game).due_at) == (1, 17)


def test_a_player_who_has_stopped_collects_no_more():
    game = stop(collecting(SLUG, "B1", "B1", "B1"), 1, 2)
    for seat in (1, 2):
        with pytest.raises(IllegalMove):
            grab(game, seat, 30)


def test_the_count_ends_early_when_all_have_clapped_and_the_last_gives_a_nut_of_their_choosing():
    game = stop(collecting(SLUG, "B1", "R2 D3 B1", "B1"), 0, 2, 1)
    assert (game.phase, game.waiting) == (Phase.GIVE, (1,))
    game = move(game, 1, "give", "D3")
    assert (names(game.seats[0].kept), names(game.seats[0].cup)) == ("D3", "B1")
    assert names(game.seats[1].cup) == "R2 B1"


def test_everybody_still_collecting_at_zero_gives_a_nut():
    game = wait(stop(collecting(SLUG, "B1", "R2", "D3", "C2"), 0, 2))
    assert game.waiting == (1, 3)
    assert names(wait(game).seats[0].kept) == "R2 C2"


def test_an_empty_cup_cannot_take_antonio():
    with pytest.raises(IllegalMove, match="nut in your cup"):
        stop(collecting(SLUG, "", "B1"), 0)


def test_an_empty_cup_owes_nothing():
    game = stop(collecting(SLUG, "", "B1"), 1)
    assert wait(game).phase is stop(game, 0).phase is Phase.SETTLE


def test_after_45_seconds_the_fullest_cup_is_stopped_and_takes_antonio():
    game = collecting(SLUG, "B1 B1 B1", "D4", "")
    assert status(game).due_at == 45
    game = wait(game)
    assert (game.holder, game.waiting, status(game).due_at) == (1, (0, 2), 55)


def test_a_game_in_which_nobody_takes_a_nut_ends_with_no_winner():
    game = wait(collecting(SLUG, "", ""))
    assert (game.phase, game.winners) == (Phase.CLOSE, ())


@pytest.mark.parametrize(("top", "sixths"), [("R2", 0), ("R3", 1), ("R3 R2", 3), ("D4 R3", 5)])
def test_a_heaped_cup_spills_with_a_chance_of_its_excess_in_six(top, sixths):
    game = collecting(SLUG, TWENTY_EIGHT + top, "")
    spills = sum(bool(stop(replace(game, seed=seed), 0).seats[0].spilled) for seed in range(600))
    assert spills == pytest.approx(100 * sixths, abs=35 if sixths else 0)


@pytest.mark.parametrize(
    ("cup", "fallen"),
    [
        (TWENTY_EIGHT + "R2 B1 M2", "M2 B1"),
        (TWENTY_EIGHT + "C3 B1 B1", "C3"),
        ("D4 " * 6 + "C3 R2 B1 M3", "M3"),
    ],
)
def test_a_spill_drops_nuts_from_the_top_into_the_box_and_corn_in_the_top_three_goes_first(cup, fallen):
    games = (stop(collecting(SLUG, cup, "", seed=seed), 0) for seed in range(30))
    game = next(game for game in games if game.seats[0].spilled)
    assert names(game.seats[0].spilled) == fallen
    assert total(game.seats[0].cup) == 30
    assert set(game.seats[0].spilled) <= set(game.box)


@pytest.mark.parametrize(("factor", "beat"), [(1.0, 1), (2.0, 2), (None, 3)])
def test_the_count_goes_at_the_pace_of_the_pupil_who_is_given_longest(factor, beat):
    game = collecting(SLUG, "B1", "B1", players=(Player(), Player(time_factor=factor)))
    assert status(game).due_at == 45 * beat
    assert status(stop(game, 0)).due_at == 10 * beat


def test_others_see_only_roughly_how_full_a_cup_is():
    assert view(collecting(SLUG, "", TWENTY_EIGHT), 0).places[1].fullness == 6
    assert view(collecting(SLUG, "", TWENTY_EIGHT + "R3"), 0).places[1].fullness == 7
