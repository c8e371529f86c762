import pytest

from nutty.game import IllegalMove, Options, Player
from nutty.games.nines import NINES
from nutty.games.nines.cards import WITH_CARDS, Event
from nutty.maths.rules import Level
from tests.rules.nines.notation import attempt, hand, lay, lay_event, nines, pick_up, shown, status, view


def test_rethrow_throws_all_the_dice_for_the_rest_of_the_round_and_the_turn_goes_on():
    game = nines("R1 rethrow")
    played = lay_event(game, "rethrow")
    assert view(played).dice != game.dice
    assert (hand(played), status(played).to_move) == ("R1", (0,))
    assert view(pick_up(played), 1).dice == view(played).dice


def test_nutty_nines_turns_every_die_to_nine_for_the_rest_of_the_round():
    played = lay(lay_event(nines("R4 R5 B1 nutty-nines", dice="R1 B2 G3 K4"), "nutty-nines"), "R4 + R5")
    assert (hand(played), view(played, 1).dice) == ("B1", (9, 9, 9, 9))


def test_a_turn_has_at_most_one_opener():
    with pytest.raises(IllegalMove, match="only once"):
        lay_event(lay_event(nines("R1 rethrow nutty-nines"), "rethrow"), "nutty-nines")


def test_after_an_opener_a_player_who_cannot_lay_picks_up():
    assert hand(pick_up(lay_event(nines("R1 nutty-nines"), "nutty-nines"))) == "R1 G1"


@pytest.mark.parametrize("opener", ["rethrow", "nutty-nines"])
def test_an_opener_that_is_the_last_card_wins(opener):
    assert status(lay_event(nines(opener), opener)).winners == (0,)


@pytest.mark.parametrize("level", Level)
def test_run_lays_three_consecutive_numbers_of_any_colours_at_every_level(level):
    assert hand(lay(nines("R4 B6 G5 K1 run", level=level), "B6 R4 G5", event="run")) == "K1"


@pytest.mark.parametrize("taps", ["R4 G5", "R4 G5 B7", "R4 G5 B6 B7", "R4 B4 G5", "R4 + G5 + B6", "R4 G5 ?6"])
def test_a_run_is_exactly_three_numbers_in_a_row(taps):
    with pytest.raises(IllegalMove):
        lay(nines("R4 B4 G5 B6 B7 run whatever"), taps, event="run")


def test_whatever_stands_for_the_number_that_is_named():
    played = lay(nines("R4 B1 whatever", dice="R7"), "R4 + ?3", event="whatever")
    assert (hand(played), shown(played)) == ("B1", "4 + 3 = 7")


@pytest.mark.parametrize("taps", ["?7", "R7 + ?0", "?11 − R4", "?3 + ?4", "R7", "R4 + ?1 + ?2"])
def test_whatever_is_one_number_from_one_to_nine_in_a_sum_with_a_number_card(taps):
    with pytest.raises(IllegalMove):
        lay(nines("R4 R7 whatever whatever", dice="R7", level=Level.COMPLEX), taps, event="whatever")


def test_whatever_counts_towards_the_card_limit():
    with pytest.raises(IllegalMove, match="2 cards"):
        lay(nines("R4 R1 whatever", dice="R7"), "R4 + R1 + ?2", event="whatever")


def test_mix_makes_the_die_of_one_of_its_colours():
    game = nines("R2 B3 K1 mix", dice="R6 B5 G1")
    assert hand(lay(game, "R2 + B3", event="mix", die="B")) == "K1"
    assert hand(lay(game, "R2 × B3", event="mix", die="R")) == "K1"
    with pytest.raises(IllegalMove, match="colours"):
        lay(game, "B3 − R2", event="mix", die="G")


def test_mix_needs_two_or_more_colours():
    with pytest.raises(IllegalMove, match="colours"):
        lay(nines("R2 R3 mix", dice="R5"), "R2 + R3", event="mix", die="R")


def test_any_makes_the_die_of_another_colour():
    game = nines("R2 R3 any", dice="R5 B5 G3")
    assert hand(lay(game, "R2 + R3", event="any", die="B")) == ""
    assert hand(lay(game, "R3", event="any", die="G")) == "R2"
    with pytest.raises(IllegalMove, match="another colour"):
        lay(game, "R2 + R3", event="any", die="R")


def test_any_still_needs_cards_of_one_colour():
    with pytest.raises(IllegalMove, match="one colour"):
        lay(nines("R2 B3 any", dice="G5"), "R2 + B3", event="any", die="G")


def test_double_makes_twice_the_die():
    game = nines("R2 R7 R5 double", dice="R7")
    assert shown(lay(game, "R2 × R7", event="double")) == "2 × 7 = 14"
    wrong = attempt(lay(game, "R2 + R5", event="double"))
    assert (wrong.claimed, wrong.outcome.is_right) == ("14", False)


def test_a_wrong_sum_does_not_spend_its_event():
    assert hand(lay(nines("R2 R5 double", dice="R7"), "R2 + R5", event="double")) == "R2 R5 double"


def test_a_play_has_at_most_one_event_with_its_cards():
    with pytest.raises(IllegalMove, match="one Event"):
        lay(nines("R9 whatever double", dice="R7"), "R9 + ?5", event="double")


def test_an_event_must_be_in_the_hand():
    with pytest.raises(IllegalMove, match="your hand"):
        lay(nines("R8", dice="R4"), "R8", event="double")
    with pytest.raises(IllegalMove, match="your hand"):
        lay_event(nines("R8"), "pass")


@pytest.mark.parametrize("event", WITH_CARDS)
def test_an_event_that_goes_with_cards_cannot_be_laid_alone(event):
    with pytest.raises(IllegalMove, match="number cards"):
        lay_event(nines(f"R1 {event}"), event)


def test_repeater_gives_one_more_play_on_the_same_dice():
    played = lay_event(lay(nines("R5 B2 G9 repeater repeater", dice="R5 B2"), "R5"), "repeater")
    played = lay(played, "B2")
    assert (hand(played), status(played).to_move) == ("G9 repeater", (1,))


def test_repeater_comes_only_straight_after_a_play():
    game = nines("R5 B2 repeater", dice="R5 B2")
    with pytest.raises(IllegalMove, match="play first"):
        lay_event(game, "repeater")
    with pytest.raises(IllegalMove, match="Repeater first"):
        lay(lay(game, "R5"), "B2")


def test_there_is_no_pick_up_after_a_repeater():
    repeating = lay_event(lay(nines("R5 B1 B2 repeater", dice="R5"), "R5"), "repeater")
    assert hand(pick_up(repeating)) == "B1 B2"
    out_of_tries = lay(lay(lay(repeating, "B1 + B2"), "B2 + B1"), "B1 × B2")
    assert (hand(out_of_tries), status(out_of_tries).to_move) == ("B1 B2", (1,))


def test_a_player_may_keep_their_repeater():
    played = pick_up(lay(nines("R5 B1 repeater", dice="R5"), "R5"))
    assert (hand(played), status(played).to_move) == ("B1 repeater", (1,))


def test_a_repeater_that_is_the_last_card_wins():
    assert status(lay_event(lay(nines("R5 repeater", dice="R5"), "R5"), "repeater")).winners == (0,)


def test_one_turn_may_hold_an_opener_a_repeater_and_an_event_with_each_play():
    played = lay_event(nines("R9 R2 B9 nutty-nines double repeater any", dice="R1"), "nutty-nines")
    played = lay_event(lay(played, "R9 × R2", event="double"), "repeater")
    assert status(lay(played, "B9", event="any", die="K")).winners == (0,)


def test_pass_ends_the_turn_without_picking_up():
    played = lay_event(nines("R1 pass"), "pass")
    assert (hand(played), status(played).to_move) == ("R1", (1,))


@pytest.mark.parametrize("event", Event)
def test_a_player_holding_only_events_lays_any_one_with_no_effect(event):
    game = nines(f"{event} run", dice="R1")
    played = lay_event(game, event)
    assert (hand(played), view(played).dice, status(played).to_move) == ("run", game.dice, (1,))


@pytest.mark.parametrize("off", [("mix",), tuple(Event)])
def test_events_that_are_switched_off_are_left_out_of_the_deck(off):
    game = NINES.start((Player(),) * 2, Options(events_off=off), 1)
    cards = [*game.deck, *game.seats[0].hand, *game.seats[1].hand]
    assert len(cards) == 90 - 2 * len(off)
    assert not set(off) & set(cards)
