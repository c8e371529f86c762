"""Plays of one or two cards. Every turn asks for these, so they come from a small cached table."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations

from nutty.games.nines.cards import COLOURS, Card, Dice, numbers_by_colour
from nutty.games.nines.state import Play
from nutty.maths.rules import Operation
from nutty.records import Fact

HELD_HANDS = 4096


@cache
def facts_of_pair(small: int, large: int, operations: tuple[Operation, ...]) -> tuple[tuple[int, Fact], ...]:
    """Each whole number from 1 up that two cards make, with the fact that makes it."""
    made = {
        Operation.ADD: large + small,
        Operation.SUBTRACT: large - small,
        Operation.MULTIPLY: large * small,
        Operation.DIVIDE: 0 if large % small else large // small,
    }
    return tuple(
        (made[sign], Fact(large, sign, small)) for sign in Operation if sign in operations and made[sign]
    )


@lru_cache(maxsize=HELD_HANDS)
def facts_by_value(numbers: tuple[int, ...], operations: tuple[Operation, ...]) -> dict[int, list[Fact]]:
    """The two-card sums among `numbers`, which are smallest first, by what they make."""
    found: dict[int, list[Fact]] = {}
    for small, large in dict.fromkeys(combinations(numbers, 2)):
        for value, fact in facts_of_pair(small, large, operations):
            found.setdefault(value, []).append(fact)
    return found


def two_card_facts(hand: Iterable[Card], dice: Dice, operations: tuple[Operation, ...]) -> list[Fact]:
    held = numbers_by_colour(hand).values()
    return [
        fact
        for numbers, target in zip(held, dice, strict=True)
        for fact in facts_by_value(numbers, operations).get(target, ())
    ]


def short_plays(hand: Iterable[Card], dice: Dice, operations: tuple[Operation, ...]) -> Iterator[Play]:
    """Every play with no Event that uses two cards, then every one that uses one."""
    held = numbers_by_colour(hand)
    for colour, target in zip(COLOURS, dice, strict=True):
        for fact in facts_by_value(held[colour], operations).get(target, ()):
            left, right = f"{colour}{fact.left}", f"{colour}{fact.right}"
            taps = f"{left} {fact.operation} {right}"
            yield Play((left, right), taps, f"{fact} = {target}", die=colour, target=target)
    for colour, target in zip(COLOURS, dice, strict=True):
        if target in held[colour]:
            yield Play((f"{colour}{target}",), f"{colour}{target}", die=colour, target=target)
