import pytest

from nutty.game import IllegalMove, Options
from nutty.games.gogo.ratings import rating
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collected, collecting, eat, move, names, status, stop, view, wait

SLUG = "eat-together"


def test_antonios_holder_is_picked_at_random():
    assert {collecting(SLUG, "", "", "", seed=seed).holder for seed in range(20)} == {0, 1, 2}


def test_everybody_collects_during_one_count_with_no_clapping_and_no_penalty():
    game = collecting(SLUG, "B1", "R2")
    assert status(game).due_at == 10 * view(game, 0).beat
    with pytest.raises(IllegalMove, match="until the count"):
        stop(game, 0)
    assert (wait(game).phase, wait(game).givers) == (Phase.SETTLE, ())


def test_a_heaped_cup_may_spill_at_zero():
    assert any(wait(collecting(SLUG, "D4 " * 8 + "R3", "", seed=seed)).seats[0].spilled for seed in range(5))


def test_team_mates_nuts_are_hidden():
    assert view(collected(SLUG, "R2", "B1 B2"), 0) == view(collected(SLUG, "R2", "D4"), 0)


def test_when_everybody_matches_the_nuts_are_lined_up_and_antonio_moves_on():
    game = eat(collected(SLUG, "R2 B1", "R3 B1"), "R2")
    assert [(names(seat.lined_up), seat.score) for seat in game.seats] == [("R2", 1), ("R3", 1)]
    assert (game.phase, game.holder) == (Phase.LEAD, 1)


def test_the_game_ends_for_everybody_the_first_time_that_anybody_cannot_match():
    game = eat(eat(collected(SLUG, "R2 B1", "R3 D3", "R2 D3"), "R2"), "D3")
    assert (game.phase, game.seats[0].score, game.winners) == (Phase.CLOSE, 1, (0, 1, 2))


def test_a_holder_with_no_nuts_ends_the_game():
    assert eat(collected(SLUG, "R2 B1", "R3"), "R2").phase is Phase.CLOSE


def test_a_success_on_show_when_time_runs_out_still_counts():
    game = move(collected(SLUG, "R2", "R3", options=Options(game_seconds=300)), 0, "lead", "R2")
    game = wait(move(game, 1, "show", "R3", at=269))
    assert (game.since, game.seats[0].score) == (270, 1)


def test_the_table_is_rated_by_its_successes():
    expected = ["Babies"] * 4 + ["People"] * 3 + ["Fans"] * 3 + ["Maniac"] * 2 + ["Legends"] * 4
    assert [rating(successes) for successes in range(16)] == [f"Nut {name}" for name in expected]
