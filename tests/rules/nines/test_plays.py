"""Finding plays: whatever is found can be laid, and nothing that can be laid is missed."""

from contextlib import suppress
from itertools import permutations, product

import pytest

from nutty.chance import Chance
from nutty.game import IllegalMove
from nutty.games.nines import claims
from nutty.games.nines.cards import COLOURS, FACES, WITH_CARDS, full_deck
from nutty.games.nines.dice import plain_dice
from nutty.games.nines.plays import best_play, easiest_play, every_play
from nutty.maths.rules import Level, Operation, SumRules
from tests.rules.nines.notation import lay, nines, view


def a_game(seed, size, **rules):
    chance = Chance(seed)
    cards = [*chance.shuffled(full_deck())[: size - 1], chance.pick(WITH_CARDS).value]
    dice = " ".join(f"{colour}{number}" for colour, number in zip(COLOURS, plain_dice(chance), strict=True))
    return nines(" ".join(cards), dice=dice, **rules)


def most_shed_by_trying_everything(game, longest):
    cards, rules = game.seats[0].hand, game.players[0].rules
    events = ["", *(event for event in WITH_CARDS if event in cards)]
    numbers = [card for card in cards if card in FACES]
    most = 0
    for event, length in product(events, range(1, longest + 1)):
        pool = numbers + list(claims.WHATEVERS) * (event == "whatever")
        sums = {" ".join(three) for three in permutations(numbers, 3)} if event == "run" else set()
        for chosen, signs in product(
            permutations(pool, length), product(rules.operations, repeat=length - 1)
        ):
            sums.add(" ".join(f"{card} {sign}" for card, sign in zip(chosen, (*signs, ""), strict=True)))
        for taps, die in product(sums, COLOURS if event in ("mix", "any") else [""]):
            with suppress(IllegalMove):
                claim = claims.read({"sum": taps, "event": event, "die": die}, game.dice, rules)
                if claim.verdict is None or claim.verdict.makes(claim.play.target):
                    most = max(most, len(claim.play.cards))
    return most


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("size", [3, 9, 40])
def test_every_play_that_is_found_can_be_laid(level, size):
    laid = 0
    for seed in range(8):
        game = a_game(seed, size, level=level)
        asked = game.seats[0].hand, game.dice, game.players[0].rules
        for play in filter(None, [best_play(*asked), easiest_play(*asked), *every_play(*asked)[:6]]):
            played = lay(game, play.sum, event=play.event or "", die=play.die or "")
            assert view(played).seats[0].laid == (play,)
            laid += 1
    assert laid


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize(
    ("rules", "size", "longest"),
    [
        ({}, 6, 2),
        ({"level": Level.COMPLEX, "max_cards": 3, "operations": (Operation.ADD, Operation.DIVIDE)}, 4, 3),
    ],
)
def test_the_best_play_sheds_as_many_cards_as_trying_everything(seed, rules, size, longest):
    game = a_game(seed, size, **rules)
    asked = game.seats[0].hand, game.dice, game.players[0].rules
    best, most = best_play(*asked), most_shed_by_trying_everything(game, longest)
    assert (len(best.cards) if best else 0) == most
    assert bool(easiest_play(*asked)) == bool(most)


def test_the_best_play_keeps_an_event_that_would_shed_no_more():
    assert best_play(("R2", "R3", "B8", "double"), (5, 4, 9, 9), SumRules()).cards == ("R3", "R2")


def test_the_easiest_play_is_a_two_card_sum_where_there_is_one():
    assert (
        easiest_play(("R1", "R2", "R3", "R6", "run"), (6, 9, 9, 9), SumRules(Level.COMPLEX)).equation.count(
            " "
        )
        == 4
    )
