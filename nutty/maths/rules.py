"""What a pupil's sums may contain."""

from dataclasses import dataclass
from enum import StrEnum


class Operation(StrEnum):
    ADD = "+"
    SUBTRACT = "−"
    MULTIPLY = "×"
    DIVIDE = "÷"


class Level(StrEnum):
    SIMPLE = "simple"
    """One or two cards."""
    COMPLEX = "complex"
    """Any number of cards, worked left to right."""
    BRACKETS = "brackets"
    """Any number of cards: brackets first, then × and ÷, then + and −."""


@dataclass(frozen=True, slots=True)
class SumRules:
    level: Level = Level.SIMPLE
    operations: tuple[Operation, ...] = tuple(Operation)
    negatives: bool = False
    fractions: bool = False
    max_cards: int | None = None

    @property
    def card_limit(self) -> int | None:
        return 2 if self.level is Level.SIMPLE else self.max_cards
