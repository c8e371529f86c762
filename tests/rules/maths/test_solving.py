from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from nutty.chance import Chance
from nutty.maths.check import check
from nutty.maths.limits import SumError
from nutty.maths.methods import method_of, same_method
from nutty.maths.parser import parse
from nutty.maths.rules import Level, Operation, SumRules
from nutty.maths.solver import THOROUGH, short_ways, solve, ways
from tests.rules.maths.oracles import every_sum, value_of

BRACKETS = SumRules(Level.BRACKETS)


def random_rules(chance, level):
    signs = tuple(sign for sign in Operation if chance.happens(0.8)) or tuple(Operation)
    return SumRules(level, signs, chance.happens(0.3), chance.happens(0.3), chance.pick([None, None, 3]))


def assert_playable(way, hand, target, rules):
    assert value_of(str(way)) == target
    assert check(parse(str(way)), rules).makes(target)
    assert not Counter(way.numbers) - Counter(hand)


@pytest.mark.parametrize("level", Level)
def test_the_solver_finds_the_same_sets_of_cards_as_brute_force(level):
    chance = Chance(4, level)
    for _ in range(25):
        rules = random_rules(chance, level)
        hand = sorted(
            chance.whole(0, 9) for _ in range(5 if level is Level.COMPLEX and chance.happens(0.1) else 4)
        )
        sets = {cards for size in range(1, (rules.card_limit or 5) + 1) for cards in combinations(hand, size)}
        made = {cards: {value for _, value in every_sum(cards, rules)} for cards in sets}
        for target in range(-1, 13):
            found = ways(hand, target, rules, limit=100, effort=THOROUGH)
            assert {tuple(sorted(way.numbers)) for way in found} == {c for c in sets if target in made[c]}
            for way in found:
                assert_playable(way, hand, target, rules)
            assert [len(w.numbers) for w in ways(hand, target, rules)] == [len(w.numbers) for w in found[:1]]
        every_sum.cache_clear()


@pytest.mark.parametrize("level", [Level.COMPLEX, Level.BRACKETS])
def test_the_solver_finds_the_same_methods_as_brute_force(level):
    chance = Chance(5, level)
    for _ in range(15):
        hand, target = tuple(chance.whole(1, 9) for _ in range(4)), chance.whole(1, 12)
        rules = SumRules(level)
        expected = {method_of(tree) for tree, value in every_sum(hand, rules) if value == target}
        found = solve(hand, target, rules, use_all=True, limit=500)
        assert Counter(method_of(way.expression) for way in found.ways) == Counter(expected)
        assert not found.gave_up


@pytest.mark.parametrize(("fractions", "solvable"), [(True, 1362), (False, 1346)])
def test_the_known_number_of_hands_make_24(fractions, solvable):
    rules = SumRules(Level.BRACKETS, fractions=fractions)
    hands = combinations_with_replacement(range(1, 14), 4)
    assert sum(bool(solve(hand, 24, rules, use_all=True, limit=1).ways) for hand in hands) == solvable


def test_ways_come_with_the_most_cards_first_and_then_the_easiest():
    assert [str(way) for way in solve([6, 4, 2], 2, BRACKETS).ways][-3:] == ["6 − 4", "4 ÷ 2", "2"]
    assert [str(way) for way in solve([2, 4, 6], 5, BRACKETS).ways] == ["(6 + 4) ÷ 2"]


def test_a_hint_can_ask_for_the_fewest_cards_and_an_event_for_certain_cards():
    assert str(ways([9, 4, 3, 2, 2], 5, BRACKETS, fewest_first=True)[0]) == "3 + 2"
    assert str(ways([9, 4, 3, 2], 5, SumRules(), accept=lambda cards: 9 in cards)[0]) == "9 − 4"


def test_short_ways_are_every_method_with_one_or_two_cards():
    assert [str(way) for way in short_ways([2, 2, 4, 8], 4, SumRules())] == [
        "2 + 2",
        "2 × 2",
        "8 − 4",
        "8 ÷ 2",
        "4",
    ]


@pytest.mark.parametrize("size", [12, 40, 72])
def test_a_big_hand_goes_out_in_one_sum(size):
    chance = Chance(6, size)
    for level in (Level.COMPLEX, Level.BRACKETS):
        for target in range(1, 10):
            hand = [chance.whole(1, 9) for _ in range(size)]
            (way,) = ways(hand, target, SumRules(level))
            assert len(way.numbers) == size
            assert_playable(way, hand, target, SumRules(level))


def test_with_no_effort_left_a_two_card_play_is_still_found():
    assert [str(way) for way in ways([7] * 38 + [2, 3], 6, BRACKETS, effort=0)] == ["3 × 2"]


def test_a_search_that_is_cut_short_says_so():
    assert solve(range(2, 30), 999_999_937, BRACKETS, use_all=True, effort=500).gave_up


@pytest.mark.parametrize(("hand", "target"), [([1] * 101, 1), ([10**10], 1), ([1], 10**10)])
def test_a_hand_past_the_limits_is_refused(hand, target):
    with pytest.raises(SumError):
        solve(hand, target, BRACKETS)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("6+4", "4+6", True),
        ("2+2", "2×2", False),
        ("9-(3+2)", "9-2-3", True),
        ("8÷(4÷2)", "2×8÷4", True),
        ("(5-3)×(4-1)", "(3-5)×(1-4)", True),
        ("3×2+3", "3+2×3", True),
        ("5+3-3", "5×3÷3", False),
        ("3+2", "4+1", False),
    ],
)
def test_two_sums_are_one_method_when_they_are_one_formula(first, second, same):
    assert same_method(parse(first), parse(second)) is same
