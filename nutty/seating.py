"""How many tables a class needs, and how many seats each has."""

from collections.abc import Sequence


def table_sizes(pupils: int, best: int = 4) -> list[int]:
    """As few tables of at most `best` as will do, as even as they can be. Five sit together, not 3 and 2."""
    if pupils == best + 1:
        return [pupils]
    tables = -(-pupils // best)
    return [pupils // tables + (number < pupils % tables) for number in range(tables)]


def seats_for(pupils: int, seat_counts: Sequence[int]) -> int:
    """The smallest legal table for these pupils. Bots take the rest."""
    for count in sorted(seat_counts):
        if count >= pupils:
            return count
    raise ValueError(f"A table seats at most {max(seat_counts)}, not {pupils}.")
