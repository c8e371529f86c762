import pytest

from nutty.game import IllegalMove, Move, Options, Player
from nutty.games.gogo.keep_on_eating import GAME
from nutty.games.gogo.state import Phase
from tests.rules.gogo.notation import collected, eat, move, names, status, view, wait

SLUG = "keep-on-eating"


def test_nuts_are_hidden_once_collecting_is_over():
    one, other = collected(SLUG, "R2", "B1 B2"), collected(SLUG, "R2", "D4 M2 X3")
    assert view(one, 0) == view(other, 0)
    assert view(one, None) == view(other, None)


def test_picks_are_secret_until_all_are_revealed_together():
    games = [move(collected(SLUG, "R2", cup, "R2"), 0, "lead", "R2") for cup in ("R3", "D4")]
    matched, empty_handed = move(games[0], 1, "show", "R3"), move(games[1], 1, "pass")
    assert view(matched, 2) == view(empty_handed, 2)
    assert [place.shown.size for place in view(move(matched, 2, "show", "R2"), None).places] == [2, 3, 2]


def test_only_antonios_holder_leads():
    with pytest.raises(IllegalMove, match="Wait"):
        move(collected(SLUG, "R2", "R2"), 1, "lead", "R2")


def test_a_nut_that_is_not_ones_own_cannot_be_shown():
    game = collected(SLUG, "R2", "R3")
    with pytest.raises(IllegalMove, match="your own cup"):
        GAME.play(game, 0, Move("lead", "lead-0", {"nut": str(game.seats[1].cup[0])}), 5)


def test_a_player_who_has_a_match_is_asked_to_look_again_and_not_put_out():
    game = move(collected(SLUG, "R2", "R3 D3"), 0, "lead", "R2")
    for mistake in (("show", "D3"), ("pass",)):
        with pytest.raises(IllegalMove, match="Look again"):
            move(game, 1, *mistake)


def test_whoever_has_no_match_drops_out_and_antonio_goes_to_the_next_player_still_in():
    game = eat(collected(SLUG, "R2 B1", "D3", "R3 B1"), "R2")
    assert (game.still_in, game.holder, game.waiting) == ((0, 2), 2, (2,))


def test_shown_nuts_go_back_to_the_box():
    game = eat(collected(SLUG, "R2 B1", "R3 B2"), "R2")
    assert [names(seat.cup) for seat in game.seats] == ["B1", "B2"]
    assert len(game.box) == 70


def test_a_holder_with_no_nuts_drops_out_and_antonio_moves_on():
    game = eat(collected(SLUG, "R2 B1", "R3", "R2 B1"), "R2")
    assert (game.still_in, game.holder) == ((0, 2), 2)


def test_penalty_nuts_can_be_used_like_any_other():
    assert eat(collected(SLUG, "B1", "B1", kept="M2"), "M2").winners == (0,)


def test_the_last_player_in_wins_even_with_an_empty_cup():
    game = eat(collected(SLUG, "R2", "R2", "D4"), "R2")
    assert (game.phase, game.winners) == (Phase.CLOSE, (0,))


def test_when_the_clock_runs_out_the_game_shows_the_matching_nut():
    game = wait(move(collected(SLUG, "R2", "R3 D3"), 0, "lead", "R2"))
    assert (game.phase, names([game.seats[1].shown])) == (Phase.REVEAL, "R3")


def test_each_pupil_has_their_own_clock():
    players = (Player(), Player(), Player(time_factor=2.0), Player(time_factor=None))
    game = move(collected(SLUG, *["R2"] * 4, players=players), 0, "lead", "R2", at=100)
    assert [view(game, seat).own.clock_ends for seat in (1, 2, 3)] == [110, 120, None]
    assert wait(game).waiting == (2, 3)
    assert status(wait(wait(game))).due_at is None


def test_a_teacher_can_switch_the_clock_off():
    assert status(collected(SLUG, "R2", "R2", options=Options())).due_at is None


def test_when_time_runs_out_those_still_in_share_the_win():
    game = collected(SLUG, "R2 B1", "D3", "R3 B1", options=Options(game_seconds=300))
    game = move(move(move(game, 0, "lead", "R2"), 1, "pass"), 2, "show", "R3", at=269)
    assert (wait(game).since, wait(game).winners) == (270, (0, 2))
