import pytest

from nutty.game import IllegalMove
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collected, move, names, view, wait, wait_for

SLUG = "eat-from-the-top"


def led(*cups, **settings):
    return move(collected(SLUG, "B1 R2", *cups, **settings), 0, "lead", "R2")


def test_others_see_how_full_a_cup_is_but_not_into_it():
    one, other = collected(SLUG, "R2", "D4 D4"), collected(SLUG, "R2", "M3 X2 C2")
    assert view(one, 0) == view(other, 0)
    assert view(one, 0).places[1].fullness == 2


def test_an_owner_sees_the_whole_cup_and_can_reach_the_top_three():
    game = collected(SLUG, "D4 B1 B2 R2", "B1")
    assert (len(view(game, 0).own.cup), len(view(game, 0).own.within_reach)) == (4, 3)
    for kind in ("lead", "drop"):
        with pytest.raises(IllegalMove, match="reach"):
            move(game, 0, kind, "D4")


def test_taking_a_nut_brings_the_next_within_reach_and_both_are_lined_up():
    game = move(move(led("R2 B1 B1 R3"), 1, "take", "R3"), 1, "take", "R2")
    assert [names(seat.lined_up) for seat in game.seats] == ["R2", "R3 R2"]


def test_only_the_type_that_was_led_can_be_taken():
    with pytest.raises(IllegalMove, match="different shape"):
        move(led("B1 R3"), 1, "take", "B1")


def test_turns_go_clockwise_and_anybody_may_pass_without_dropping_out():
    game = led("R3", "D4")
    assert game.waiting == (1,)
    game = move(game, 1, "pass")
    assert game.waiting == (2,)
    game = move(game, 2, "pass")
    assert (game.phase, game.holder, game.still_in) == (Phase.LEAD, 1, (0, 1, 2))


def test_one_stir_a_turn_reorders_the_cup_from_the_seed():
    game = led("B1 B2 R2 R3 D3 D4 C2", "B1")
    stirred = move(game, 1, "stir")
    assert stirred == move(game, 1, "stir")
    assert stirred.seats[1].cup != game.seats[1].cup
    assert sorted(stirred.seats[1].cup) == sorted(game.seats[1].cup)
    with pytest.raises(IllegalMove, match="once"):
        move(stirred, 1, "stir")
    assert not move(stirred, 1, "pass").stirred


def test_a_player_may_drop_a_nut_into_the_box_and_go_on():
    game = move(move(led("R3 B1 B1 D4"), 1, "drop", "D4"), 1, "take", "R3")
    assert (names(game.box[-1:]), game.seats[1].score, game.waiting) == ("D4", 1, (1,))


def test_a_penalty_nut_is_always_within_reach():
    game = collected(SLUG, "B1 B1 B1 B1", "B1", kept="M2")
    assert move(game, 0, "lead", "M2").seats[0].score == 1


def test_when_the_clock_runs_out_every_match_within_reach_is_taken():
    assert names(wait(led("R2 B1 B1 B1 R2 R3 R3 R3")).seats[1].lined_up) == "R3 R3 R3 R2"


def test_ten_nuts_end_the_game_only_when_the_lap_is_over():
    game = wait(led("D4 B1 " + "R2 R3 " * 5))
    assert (game.seats[1].score, game.phase) == (10, Phase.LEAD)
    game = wait(move(game, 1, "lead", "D4"))
    assert (game.phase, game.winners) == (Phase.CLOSE, (1,))


def test_another_lap_follows_when_nobody_has_ten():
    game = wait(move(wait(led("D4 D4")), 1, "lead", "D4"))
    assert (game.phase, game.holder) == (Phase.LEAD, 0)


def test_a_holder_with_no_nuts_is_skipped_and_gets_quick_questions():
    game = wait(led("R3", "D4"))
    game = wait_for(game, Phase.LEAD)
    assert game.holder == 2
    assert game.seats[1].quiz.question


def test_a_holder_who_drops_their_last_nut_is_skipped():
    game = move(collected(SLUG, "B1", "R2"), 0, "drop", "B1")
    assert (game.phase, game.holder) == (Phase.LEAD, 1)


def test_the_game_ends_when_every_cup_is_empty_and_ties_share_the_win():
    game = move(move(collected(SLUG, "R2", "R3", ""), 0, "lead", "R2"), 1, "take", "R3")
    assert (game.phase, game.winners) == (Phase.CLOSE, (0, 1))
