"""Cards and a die that can be made in several different ways."""

from dataclasses import dataclass, replace
from functools import lru_cache

from nutty.chance import Chance
from nutty.maths.expression import TIGHT
from nutty.maths.rules import Level, Operation, SumRules
from nutty.maths.solver import Way, solve

FACES = range(1, 10)
MOST_WAYS = 12
"""As many as fit on a projector."""
DEALS_TRIED = 150


@dataclass(frozen=True, slots=True)
class Puzzle:
    cards: tuple[int, ...]
    die: int
    rules: SumRules

    @property
    def ways(self) -> tuple[Way, ...]:
        """One for each method, shortest and easiest first. Past `MOST_WAYS`, the rest are left out."""
        return _ways(self)[:MOST_WAYS]

    @property
    def has_more_ways(self) -> bool:
        return len(_ways(self)) > MOST_WAYS


@lru_cache(maxsize=1024)
def _ways(puzzle: Puzzle) -> tuple[Way, ...]:
    found = solve(puzzle.cards, puzzle.die, puzzle.rules, limit=MOST_WAYS + 1, fewest_first=True)
    return found.ways


def usual_rules(year: int | None) -> SumRules:
    """For a class in this English school year."""
    if year is not None and year <= 2:
        return SumRules(Level.SIMPLE, (Operation.ADD, Operation.SUBTRACT))
    return SumRules(Level.BRACKETS if year is not None and year >= 5 else Level.COMPLEX)


def deal(rules: SumRules, chance: Chance) -> Puzzle:
    """The first good puzzle, or the nearest to one where the rules allow few ways, as with ÷ alone."""
    only_adds = not set(TIGHT) & set(rules.operations)
    size = 6 if rules.card_limit == 2 else 5 if only_adds or len(rules.operations) == 1 else 4
    # A 1 would pad every long sum with × 1 and ÷ 1.
    numbers = FACES if size > 4 else FACES[1:]
    tried = []
    for _ in range(DEALS_TRIED):
        die = chance.pick(FACES)
        cards = chance.shuffled(number for number in numbers if number != die)[:size]
        puzzle = Puzzle(tuple(sorted(cards)), die, rules)
        tried.append((_shortfall(puzzle), puzzle))
        if tried[-1][0] == 0:
            break
    return min(tried, key=lambda pair: pair[0])[1]


def deal_several(rules: SumRules, seed: int, count: int) -> list[Puzzle]:
    """All different. Where the rules allow only a few good puzzles, there are fewer than `count`."""
    dealt: dict[Puzzle, None] = {}
    for number in range(3 * count):
        if len(dealt) < count:
            dealt[deal(rules, Chance(seed, "question-card", number))] = None
    return list(dealt)


def _shortfall(puzzle: Puzzle) -> int:
    ways, rules = puzzle.ways, puzzle.rules
    wanted = 4 if rules.card_limit == 2 else 6
    used = {operation for way in ways for operation in way.operations}
    loose = set(rules.operations) - set(TIGHT)
    # A way in for everybody, whatever their own settings: two cards, with + or − where the class has them.
    has_way_in = any(len(way.numbers) == 2 and not (loose and way.operations[0] in TIGHT) for way in ways)
    brackets_matter = rules.level is Level.BRACKETS and 0 < len(loose) < len(rules.operations)
    return (
        100 * (not ways or puzzle.has_more_ways)
        + 3 * max(wanted - len(ways), 0)
        + 4 * (not has_way_in)
        + max(min(len(rules.operations), 3) - len(used), 0)
        + (brackets_matter and all("(" not in str(way) for way in ways))
    )


def under(puzzle: Puzzle, own: SumRules) -> Puzzle:
    """With one pupil's own settings, unless they would leave that pupil nothing to find."""
    personal = replace(puzzle, rules=own)
    return personal if personal.ways else puzzle
