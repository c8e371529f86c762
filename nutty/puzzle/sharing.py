"""What the class found, put together with no names."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from nutty.maths.check import check
from nutty.maths.expression import numbers_in
from nutty.maths.methods import method_of
from nutty.maths.parser import parse
from nutty.maths.rules import Level, SumRules
from nutty.puzzle.dealing import MOST_WAYS, Puzzle
from nutty.puzzle.finding import Sheet


@dataclass(frozen=True, slots=True)
class Method:
    sum: str
    """As most of those who found it wrote it."""
    finders: int


def methods_of(puzzle: Puzzle, sheets: Iterable[Sheet]) -> list[Method]:
    """The most found first, and those that nobody found last."""
    writings: dict[Hashable, Counter[str]] = {
        method_of(way.expression): Counter({str(way): 0}) for way in puzzle.ways
    }
    for text, count in sorted(Counter(s for sheet in sheets for s in sheet.found_for(puzzle.die)).items()):
        # A pupil on a higher level can find what the class's rules do not allow. It joins if there is room.
        method = method_of(parse(text))
        if method in writings or len(writings) < MOST_WAYS:
            writings.setdefault(method, Counter())[text] += count
    methods = [Method(counts.most_common(1)[0][0], counts.total()) for counts in writings.values()]
    return sorted(methods, key=lambda method: -method.finders)


def board_rules(puzzle: Puzzle) -> SumRules:
    """For working a sum in front of the class, so that nobody's own settings show."""
    return replace(
        SumRules(Level.BRACKETS), negatives=puzzle.rules.negatives, fractions=puzzle.rules.fractions
    )


def wrong_sums(puzzle: Puzzle, sheets: Iterable[Sheet]) -> list[tuple[str, int]]:
    """Each with how many tried it, commonest first."""
    tried = Counter(wrong.sum for sheet in sheets for wrong in sheet.wrong if wrong.die == puzzle.die)
    return [
        (text, count)
        for text, count in sorted(tried.items(), key=lambda pair: (-pair[1], pair[0]))
        if " " in text and not check(parse(text), board_rules(puzzle)).makes(puzzle.die)
    ]


def mended(puzzle: Puzzle, text: str) -> str:
    """The right sum that is the smallest change from a wrong one."""
    cards = Counter(numbers_in(parse(text)))

    def nearness(candidate: str) -> tuple[int, float]:
        others = Counter(numbers_in(parse(candidate)))
        changed = (cards - others).total() + (others - cards).total()
        return -changed, SequenceMatcher(None, text, candidate).ratio()

    return max((str(way) for way in puzzle.ways), key=nearness)
