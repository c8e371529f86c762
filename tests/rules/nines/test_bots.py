from collections import Counter

import pytest

from nutty.chance import Chance
from nutty.game import Options, Pace, Player, Strength
from nutty.games.nines import NINES
from nutty.games.nines.cards import full_deck
from nutty.games.nines.simulation import simulate, steps
from nutty.maths.rules import Level, SumRules
from nutty.records import Attempt
from tests.rules.nines.notation import nines, view


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("level", Level)
def test_bots_lay_only_right_sums_and_no_card_is_ever_lost_or_made(pace, level):
    players = tuple(Player(SumRules(level), bot=strength) for strength in Strength)
    deck, attempts = Counter(full_deck()), []
    for seed in range(3):
        for played in steps(players, Options(pace=pace), seed):
            game = played.state
            assert (
                Counter([*game.deck, *game.discards, *(c for seat in game.seats for c in seat.hand)]) == deck
            )
            attempts += [record for _, record in played.records if isinstance(record, Attempt)]
    assert {attempt.outcome.is_right for attempt in attempts} == {True}


def test_a_bot_takes_seconds_to_think_and_a_gentle_one_takes_longest():
    seen = view(nines("R4 R5", options=Options()))
    gentle, steady, sharp = (
        [NINES.bot_move(seen, strength, Chance(seed)).thinking_seconds for seed in range(30)]
        for strength in Strength
    )
    assert sum(gentle) > sum(steady) > sum(sharp)
    assert 2 < min(sharp) < max(gentle) < 12


def test_a_bot_waits_for_its_turn():
    assert NINES.bot_move(view(nines("R9", "B9"), 1), Strength.SHARP, Chance(1)) is None


@pytest.mark.parametrize("pace", Pace)
def test_the_maths_decides_who_wins(pace):
    figures = simulate(players=2, games=60, pace=pace, strengths=[Strength.GENTLE, Strength.SHARP])
    assert 0.7 < figures["wins_by_seat"][1] < 0.95


@pytest.mark.parametrize(
    ("players", "pace", "events", "median", "share"),
    [
        (2, Pace.BOOK, True, 20, 0.25),
        (4, Pace.BOOK, True, 12, 0.25),
        (6, Pace.BOOK, True, 9, 0.25),
        (4, Pace.BOOK, False, 28, 0.23),
        (4, Pace.CLASSROOM, True, 6, 0.4),
        (4, Pace.CLASSROOM, False, 8, 0.4),
    ],
)
def test_games_are_as_long_and_as_full_of_sums_as_expected(players, pace, events, median, share):
    figures = simulate(players=players, games=60, pace=pace, events=events)
    assert figures["throws_median"] == pytest.approx(median, rel=0.3)
    assert figures["sum_share"] == pytest.approx(share, abs=0.07)


def test_one_seed_always_gives_the_same_figures():
    assert simulate(games=5, seed=1) == simulate(games=5, seed=1) != simulate(games=5, seed=2)
