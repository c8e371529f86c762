"""Search backwards from a target for the sums that use exactly some given numbers.

Work is counted, not timed, so that the same question always gets the same answer.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import prod
from typing import TypeAlias

from nutty.maths.expression import COMMUTATIVE, TIGHT, Expression, Sum, Value
from nutty.maths.limits import MAX_RESULT
from nutty.maths.methods import shape_of
from nutty.maths.rules import Operation, SumRules

ADD, SUBTRACT, MULTIPLY, DIVIDE = Operation
Numbers: TypeAlias = tuple[int, ...]
"""Always sorted, so that equal hands are equal keys."""
_Undone: TypeAlias = tuple[Value, Operation, bool]
"""What the other numbers must make, the operation, and whether they go on its right."""
_LastStep: TypeAlias = tuple[_Undone, Numbers, Value, Numbers]
WEIGHED = 6
"""Up to this many numbers, every last step is weighed before one is followed."""
TABLED = 3
"""Up to this many numbers, everything that they can make is listed and looked up."""
FRACTION_COST = 8


class OutOfEffort(Exception):
    pass


class Search:
    def __init__(self, rules: SumRules, *, brackets: bool) -> None:
        self.effort = 0
        self.brackets = brackets
        self.adds, self.subtracts, self.multiplies, self.divides = (
            operation in rules.operations for operation in Operation
        )
        self.negatives, self.fractions = rules.negatives, rules.fractions
        self.cost = FRACTION_COST if rules.fractions and self.divides else 1
        self.tables: dict[Numbers, dict[Value, None]] = {}
        self.dead_ends: set[tuple[Numbers, Value]] = set()

    def spend(self, work: int) -> None:
        self.effort -= work * self.cost
        if self.effort < 0:
            raise OutOfEffort

    def sums(self, numbers: Numbers, target: Value) -> Iterator[Expression]:
        """Every sum, up to order, that makes the target; those that keep to small numbers come early."""
        if len(numbers) == 1:
            if numbers[0] == target:
                yield numbers[0]
            return
        if (numbers, target) in self.dead_ends or self.out_of_reach(numbers, target):
            return
        found = False
        for size in range(1, len(numbers) // 2 + 1 if self.brackets else 2):
            for (wanted, operation, on_right), rest, value, part in self.last_steps(numbers, target, size):
                for big in self.distinct_sums(rest, wanted):
                    for small in self.distinct_sums(part, value):
                        self.spend(4)
                        if not _found_another_way(big, operation, small):
                            found = True
                            yield Sum(small, operation, big) if on_right else Sum(big, operation, small)
        if not found:
            self.dead_ends.add((numbers, target))

    def distinct_sums(self, numbers: Numbers, target: Value) -> Iterator[Expression]:
        """Without the same terms in another order, which would multiply at every level above."""
        sums = self.sums(numbers, target)
        if (first := next(sums, None)) is None:
            return
        yield first
        shapes: set[str] = set()
        for other in sums:
            self.spend(2 * len(numbers))
            shapes = shapes or {shape_of(first)}
            if (shape := shape_of(other)) not in shapes:
                shapes.add(shape)
                yield other

    def last_steps(self, numbers: Numbers, target: Value, size: int) -> Iterator[_LastStep]:
        if len(numbers) > WEIGHED and size == 1:
            # Shed the biggest card first: small ones are the easiest to finish with.
            for number in sorted(set(numbers), key=lambda number: (-abs(number), number)):
                place = numbers.index(number)
                yield from self.weighed([((number,), numbers[:place] + numbers[place + 1 :])], target)
        elif len(numbers) > WEIGHED:
            for split in splits(numbers, size):
                yield from self.weighed([split], target)
        else:
            yield from self.weighed(splits(numbers, size), target)

    def weighed(self, divisions: Iterable[tuple[Numbers, Numbers]], target: Value) -> list[_LastStep]:
        steps = []
        for part, rest in divisions:
            values = self.table(part)
            self.spend(2 + 2 * len(values) + len(rest) // 8)
            known = self.table(rest) if len(rest) <= TABLED else None
            reach = MAX_RESULT if known is not None or self.fractions else _most_from(rest)
            for value in values:
                for undone in self.undo(target, value, known):
                    if undone[0] <= reach if known is None else undone[0] in known:
                        steps.append((undone, rest, value, part))
        if len(steps) > 1:
            self.spend(len(steps))
            # Passing through zero would waste every card before it.
            steps.sort(key=lambda step: (step[0][0].denominator, step[0][0] <= 0, abs(step[0][0])))
        return steps

    def undo(self, target: Value, value: Value, known: dict[Value, None] | None) -> list[_Undone]:
        undone: list[_Undone] = []
        if self.adds and (self.negatives or target >= value):
            undone.append((target - value, ADD, False))
        if self.subtracts:
            undone.append((target + value, SUBTRACT, False))
            if self.brackets and (self.negatives or value >= target):
                undone.append((value - target, SUBTRACT, True))
        if value:
            if self.multiplies and (self.fractions or target % value == 0):
                undone.append((_divided(target, value), MULTIPLY, False))
            if self.divides:
                undone.append((target * value, DIVIDE, False))
                if self.brackets and target and (self.fractions or value % target == 0):
                    undone.append((_divided(value, target), DIVIDE, True))
        elif not target and known:
            # Zero times anything. With more numbers, the same cards are found as 0 × a × b.
            undone += [(other, MULTIPLY, False) for other in known if self.multiplies]
            undone += [(other, DIVIDE, True) for other in known if other and self.divides and self.brackets]
        return undone

    def out_of_reach(self, numbers: Numbers, target: Value) -> bool:
        size = -target if target < 0 else target
        if size > MAX_RESULT or target.denominator > MAX_RESULT:
            return True
        if not self.multiplies and not self.divides:
            total = sum(map(abs, numbers))
            return (
                size > total or (total - target) % 2 != 0 or (not self.subtracts and target != sum(numbers))
            )
        return False

    def table(self, numbers: Numbers) -> dict[Value, None]:
        """Every value that the numbers can make. A dict, because its order is the same everywhere."""
        if numbers in self.tables:
            return self.tables[numbers]
        made: list[Value] = [numbers[0]] if len(numbers) == 1 else []
        for size in range(1, min(len(numbers) // 2 + 1, len(numbers) if self.brackets else 2)):
            for part, rest in splits(numbers, size):
                smalls, bigs = self.table(part), self.table(rest)
                self.spend(2 + 2 * len(smalls) * len(bigs))
                for small in smalls:
                    for big in bigs:
                        self.combine(big, small, made)
        table = self.tables[numbers] = dict.fromkeys(made)
        return table

    def combine(self, big: Value, small: Value, made: list[Value]) -> None:
        if self.adds:
            made.append(big + small)
        if self.multiplies:
            made.append(big * small)
        if self.subtracts:
            if self.negatives or big >= small:
                made.append(big - small)
            if self.brackets and (self.negatives or small > big):
                made.append(small - big)
        if self.divides:
            if small and (self.fractions or big % small == 0):
                made.append(_divided(big, small))
            if self.brackets and big and (self.fractions or small % big == 0):
                made.append(_divided(small, big))


def _most_from(numbers: Numbers) -> int:
    """No sum in whole numbers is bigger than their product, counting each as at least 2."""
    return prod([max(abs(number), 2) for number in numbers])


def _divided(top: Value, bottom: Value) -> Value:
    return Fraction(top, bottom) if top % bottom else top // bottom


def _found_another_way(left: Expression, operation: Operation, right: Expression) -> bool:
    """a + (b − c) is found as a + b − c, and 2 + 7 as 7 + 2."""
    if operation not in COMMUTATIVE:
        return False
    if isinstance(right, Sum):
        return (operation in TIGHT) == (right.operation in TIGHT)
    return isinstance(left, int) and left < right


def choices(numbers: Numbers, size: int) -> Iterator[Numbers]:
    """Each different way to choose `size` of the numbers, those with the most small ones first."""
    if size == 0:
        yield ()
    elif size == len(numbers):
        yield numbers
    else:
        place = 0
        for number, equal in groupby(numbers):
            if len(numbers) - place < size:
                return
            for others in choices(numbers[place + 1 :], size - 1):
                yield (number, *others)
            place += len(list(equal))


def _splits(numbers: Numbers, size: int) -> Iterator[tuple[Numbers, Numbers]]:
    for part in choices(numbers, size):
        rest = list(numbers)
        for number in part:
            rest.remove(number)
        yield part, tuple(rest)


@lru_cache(maxsize=8192)
def _remembered_splits(numbers: Numbers, size: int) -> tuple[tuple[Numbers, Numbers], ...]:
    return tuple(_splits(numbers, size))


def splits(numbers: Numbers, size: int) -> Iterable[tuple[Numbers, Numbers]]:
    """Each choice of `size` numbers, with the rest. A big hand has too many to list."""
    return _remembered_splits(numbers, size) if len(numbers) <= WEIGHED else _splits(numbers, size)
