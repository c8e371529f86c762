from nutty.game import Options
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collected, view, wait, wait_for

SLUG = "eat-a-lot"


def winners(*cups, **settings):
    return wait_for(collected(SLUG, *cups, **settings), Phase.CLOSE).winners


def test_everybody_returns_one_nut_at_a_time_together():
    game = collected(SLUG, "B1 B1 B1", "D4")
    assert (game.leads, len(game.box), game.still_in) == (1, 70, (0, 1))
    game = wait(game)
    assert (game.leads, len(game.box), game.still_in) == (2, 71, (0,))


def test_nobody_knows_how_many_another_has_left():
    assert view(collected(SLUG, "B1", "D4 D4"), 0) == view(collected(SLUG, "B1", "D4 D4 R2 R2"), 0)


def test_the_last_still_counting_wins_and_small_nuts_are_worth_as_much_as_large():
    assert winners("D4 D4", "B1 B1 B1") == (1,)


def test_penalty_nuts_count():
    assert winners("D4 D4", "B1 B1", kept="R2") == (0,)


def test_ties_share_the_win():
    assert winners("D4 D4", "B1", "B1 B1") == (0, 2)


def test_a_count_that_is_cut_short_still_finds_the_true_winner():
    game = wait_for(collected(SLUG, "B1 " * 5, "B2 " * 8, options=Options(game_seconds=50)), Phase.COUNT)
    game = wait(game.entering(Phase.COUNT, 44.5))
    assert (game.since, game.winners, game.seats[1].score) == (45, (1,), 8)
