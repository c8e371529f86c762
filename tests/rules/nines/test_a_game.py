"""The pieces, and the six numbered rules."""

from collections import Counter

import pytest

from nutty.game import IllegalMove, Options, Pace, Player
from nutty.games.nines import NINES, rounds
from nutty.games.nines.cards import FACES, Event, full_deck
from tests.rules.nines.notation import hand, lay, lay_event, nines, pick_up, status, view, wait

BOOK = Options(pace=Pace.BOOK)


def test_two_to_six_may_play():
    assert NINES.seat_counts == (2, 3, 4, 5, 6)


def test_the_deck_has_every_number_in_four_colours_and_nine_events_twice_each():
    deck = Counter(full_deck())
    assert (deck.total(), set(deck.values())) == (90, {2})
    assert {card for card in deck if card in FACES} == {c + n for c in "RBGK" for n in "123456789"}
    assert len(Event) == 9


def test_each_of_four_dice_shows_one_to_nine():
    throws = [NINES.start((Player(),) * 2, BOOK, seed).dice for seed in range(120)]
    assert [set(die) for die in zip(*throws, strict=True)] == [set(range(1, 10))] * 4


@pytest.mark.parametrize("count", NINES.seat_counts)
def test_nine_cards_are_dealt_to_each_and_the_rest_are_the_deck(count):
    game = NINES.start((Player(),) * count, BOOK, 5)
    assert [len(seat.hand) for seat in game.seats] == [9] * count
    assert Counter([*game.deck, *(card for seat in game.seats for card in seat.hand)]) == Counter(full_deck())


def test_one_card_that_equals_its_die_goes_face_up_on_the_discard_pile():
    played = lay(nines("R5 B1", dice="R5"), "R5")
    assert (hand(played), view(played, None).top_discard) == ("B1", "R5")


def test_cards_must_make_the_die_of_their_own_colour():
    game = nines("R2 R3 R5", dice="R7 B5")
    assert hand(lay(game, "R2 + R3")) == "R2 R3 R5"
    with pytest.raises(IllegalMove, match=r"That card is 5\. You need 7"):
        lay(game, "R5")


def test_cards_must_be_of_one_colour():
    with pytest.raises(IllegalMove, match="one colour"):
        lay(nines("R2 B3", dice="R5 B5"), "R2 + B3")


def test_the_player_states_the_operation():
    with pytest.raises(IllegalMove, match="between"):
        lay(nines("R2 R3", dice="R5"), "R2 R3")


def test_players_take_turns():
    game = nines("R5 R1", "B2 B3", dice="R5 B2")
    with pytest.raises(IllegalMove, match="not your turn"):
        lay(game, "B2", seat=1)
    assert status(lay(game, "R5")).to_move == (1,)


def test_picking_up_takes_the_top_card_and_ends_the_turn_even_if_it_could_be_laid():
    played = pick_up(nines("R1", deck="G9 G2"))
    assert (hand(played), played.state.deck, status(played).to_move) == ("R1 G9", ("G2",), (1,))


def test_a_player_may_pick_up_although_a_play_exists():
    assert hand(pick_up(nines("R5", dice="R5"))) == "R5 G1"


def test_an_empty_deck_is_replaced_by_the_discards_turned_over_not_shuffled():
    played = pick_up(nines("R1", deck="", discards="B1 B2 B3 B4"))
    assert (hand(played), played.state.deck, played.state.discards) == ("R1 B1", ("B2", "B3", "B4"), ())


def test_with_no_deck_and_no_discards_a_player_picks_up_nothing():
    played = pick_up(nines("R1", deck=""))
    assert (hand(played), status(played).to_move) == ("R1", (1,))


def test_the_dice_are_thrown_again_when_everybody_has_had_a_turn():
    game = nines("R1", "B1")
    assert status(pick_up(game)).due_at is None
    gathered = pick_up(pick_up(game), seat=1, at=10)
    assert (view(gathered).dice, status(gathered).due_at) == (game.dice, 10 + rounds.SECONDS_TO_LOOK)
    thrown = wait(gathered)
    assert (view(thrown).throw, status(thrown).to_move) == (2, (0,))
    assert view(thrown).dice != game.dice


def test_the_first_turn_moves_on_one_seat_with_each_new_game():
    games = [NINES.start((Player(),) * 3, Options(pace=Pace.BOOK, game_number=n), 1) for n in range(4)]
    assert [status(game).to_move for game in games] == [(0,), (1,), (2,), (0,)]
    assert status(pick_up(games[2], seat=2)).to_move == (0,)


def test_the_first_to_lay_every_card_wins_at_once():
    played = lay(nines("R2 R3", "B9", dice="R5"), "R2 + R3")
    assert (status(played).finished, status(played).winners) == (True, (0,))
    with pytest.raises(IllegalMove, match="over"):
        lay(played, "B9", seat=1)


def test_events_must_be_laid_too_before_a_player_has_won():
    played = lay(nines("R5 mix", dice="R5"), "R5")
    assert not status(played).finished
    assert status(lay_event(wait(pick_up(played, seat=1)), "mix")).winners == (0,)
