"""Throwing the dice: plainly, or kindly at classroom pace."""

from collections.abc import Iterable

from nutty.chance import Chance
from nutty.games.nines.cards import COLOURS, NUMBERS, Card, Dice, numbers_by_colour
from nutty.games.nines.pairs import facts_by_value
from nutty.maths.rules import SumRules

KIND_THROWS = 12


def plain_dice(chance: Chance) -> Dice:
    return tuple(chance.pick(NUMBERS) for _ in COLOURS)


def kind_dice(hands: Iterable[tuple[Iterable[Card], SumRules]], chance: Chance) -> Dice:
    """The best of twelve throws: a point for each player with a short play, and another if it is a sum."""
    reach = [
        [(numbers, facts_by_value(numbers, rules.operations)) for numbers in numbers_by_colour(hand).values()]
        for hand, rules in hands
    ]

    def points(dice: Dice) -> int:
        return sum(
            max(
                2 if target in sums else target in numbers
                for (numbers, sums), target in zip(colours, dice, strict=True)
            )
            for colours in reach
        )

    return max((plain_dice(chance) for _ in range(KIND_THROWS)), key=points)
