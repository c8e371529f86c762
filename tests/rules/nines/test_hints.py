import pytest

from nutty.game import IllegalMove, Options
from nutty.games.nines.hints import hint_for
from nutty.games.nines.state import Reason
from nutty.maths.rules import Level
from nutty.records import Outcome
from tests.rules.nines.notation import attempt, hint, lay, nines, pick_up, view, wait


def ladder(game, rungs):
    for _ in range(rungs):
        game = hint(game)
        yield hint_for(view(game).own)


def test_hints_go_from_the_die_to_the_cards_to_a_box_to_the_whole_play():
    die, cards, box, whole, again = ladder(nines("B6 B3 R1", dice="B2"), 5)
    assert (die.words, die.die, die.cards, die.sum) == ("Look at the blue die.", "B", (), "")
    assert (cards.cards, cards.sum) == (("B3", "B6"), "")
    assert (box.sum, box.is_last) == ("□ ÷ 3 = 2", False)
    assert (whole.sum, whole.is_last, again) == ("6 ÷ 3 = 2", True, whole)


def test_a_hint_follows_the_pupils_own_level():
    (simple,) = ladder(nines("R1 R1 R5", dice="R7"), 1)
    (longer,) = ladder(nines("R1 R1 R5", dice="R7", level=Level.COMPLEX), 1)
    assert ("Pick up" in simple.words, longer.die) == (True, "R")


def test_a_hint_names_the_event_that_would_help():
    (with_cards,) = ladder(nines("R8 double", dice="R4"), 1)
    (alone,) = ladder(nines("R8 rethrow", dice="R4"), 1)
    assert "Double" in with_cards.words
    assert alone.cards == ("rethrow",)


def test_the_rung_that_was_used_is_recorded_and_the_next_turn_starts_without_it():
    played = lay(hint(hint(nines("B6 B3 R1", dice="B2"))), "B6 ÷ B3")
    assert (attempt(played).outcome, attempt(played).hint) == (Outcome.HINTED, 2)
    assert hint_for(view(wait(pick_up(played, seat=1))).own) is None


def test_a_teacher_may_switch_hints_off():
    with pytest.raises(IllegalMove, match="no hints"):
        hint(nines("R9", options=Options(hints=False)))


def test_after_a_pick_up_the_pupil_is_shown_one_play_that_was_there():
    gave_up = view(pick_up(nines("B6 B3 R1", dice="B2"))).own.gave_up
    assert (gave_up.reason, gave_up.drew, gave_up.missed.equation) == (Reason.CHOSE, "G1", "6 ÷ 3 = 2")
    assert view(pick_up(nines("R1"))).own.gave_up.missed is None
