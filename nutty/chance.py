"""Seeded chance. Everything derives from `random()`, the one sequence that Python promises to keep."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws named by its seed and purpose: `Chance(seed, "throw", 3)` is always the same.

    A game stores only its seed and its counters, never a generator.
    """

    def __init__(self, seed: int | str, *purpose: int | str) -> None:
        self._draw = random.Random(":".join(map(str, (seed, *purpose)))).random

    def fraction(self) -> float:
        return self._draw()

    def happens(self, probability: float) -> bool:
        return self._draw() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._draw()

    def whole(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self._draw() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.whole(0, len(items) - 1)]

    def pick_weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        left = self._draw() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._draw())
