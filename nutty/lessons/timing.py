"""Fitting what is left of a plan into the time before the bell."""

from collections.abc import Sequence

PACKING_UP_SECONDS = 60
SHORTEST_SECONDS = 120
"""An activity is dropped, and not squeezed below this."""


def fitted(planned: Sequence[float], until_bell: float | None) -> list[float]:
    """Seconds for each activity that there is time for. All shrink alike, and the last are dropped first."""
    if until_bell is None:
        return list(planned)
    available = until_bell - PACKING_UP_SECONDS
    kept = list(planned)
    while kept:
        floors = [min(seconds, SHORTEST_SECONDS) for seconds in kept]
        if sum(kept) <= available:
            return kept
        if sum(floors) <= available:
            share = (available - sum(floors)) / (sum(kept) - sum(floors))
            return [floor + (seconds - floor) * share for seconds, floor in zip(kept, floors, strict=True)]
        kept.pop()
    return []
