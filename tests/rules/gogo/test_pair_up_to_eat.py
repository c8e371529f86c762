import pytest

from nutty.game import IllegalMove
from nutty.games.gogo.pair_up_to_eat import GAME
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collected, collecting, eat, move, names, stop, view, wait

SLUG = "pair-up-to-eat"
SIX = ("B1", "B2", "R2", "R3", "D3", "D4")


def test_four_or_six_play_and_partners_sit_opposite():
    assert GAME.seat_counts == (4, 6)
    assert [place.partner for place in view(collecting(SLUG, *SIX), None).places] == [3, 4, 5, 0, 1, 2]


def test_one_raised_hand_stops_its_owner_but_does_not_take_antonio():
    game = stop(collecting(SLUG, *SIX), 0)
    assert game.holder is None
    with pytest.raises(IllegalMove):
        move(game, 0, "grab", nuts="60")


def test_antonio_goes_to_the_first_hand_of_the_first_pair_to_stop():
    assert stop(collecting(SLUG, *SIX), 0, 4, 1).holder == 4


def test_each_of_the_last_pair_gives_a_nut_one_to_each_of_antonios_pair():
    game = stop(collecting(SLUG, *SIX), 2, 0, 3, 1, 4, 5)
    assert game.waiting == (2, 5)
    assert [names(seat.kept) for seat in wait(game).seats] == ["R2", "", "", "D4", "", ""]


def test_every_pair_still_collecting_at_zero_pays_even_if_one_hand_is_up():
    assert wait(stop(collecting(SLUG, *SIX), 0, 3, 1)).waiting == (1, 2, 4, 5)


def test_after_45_seconds_the_pair_with_the_fullest_cup_is_stopped():
    game = wait(collecting(SLUG, "", "B1", "D4", "B1"))
    assert (game.holder, game.waiting) == (2, (1, 3))


def test_partners_swap_cups_and_lose_nothing():
    heaped = "D4 " * 8 + "R3"
    game = collected(SLUG, "B1", "R2", heaped, "C2", kept="M2")
    assert [names(seat.cup) for seat in game.seats] == [heaped, "C2", "B1", "R2"]
    assert names(game.seats[0].kept) == "M2"


def test_a_partners_nuts_are_hidden():
    one, other = (collected(SLUG, "B1", "R2", "B1", cup) for cup in ("D4", "M2 M3"))
    assert view(one, 0) == view(other, 0)


def test_play_goes_on_while_two_pairs_have_anybody_in():
    game = eat(collected(SLUG, "D3", "D3", "R2 B1", "R2 B1"), "R2")
    assert (game.phase, game.still_in) == (Phase.LEAD, (0, 1))


@pytest.mark.parametrize("first_cup", ["R3", "D4"])
def test_a_pair_wins_together_as_soon_as_only_they_have_anybody_in(first_cup):
    game = eat(collected(SLUG, first_cup, "D3", "R2", "D3"), "R2")
    assert (game.phase, game.winners) == (Phase.CLOSE, (0, 2))
