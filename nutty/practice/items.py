"""The things that a pupil can know: single facts, and kinds of sum where the facts are too many to list.

Difficulty is in log-odds, on one scale across all skills. Keys are stored, so they never change.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nutty.maths.rules import Operation
from nutty.records import Attempt, Fact
from nutty.skills import Skill, skill_of_fact

ADD, SUBTRACT, MULTIPLY, DIVIDE = Operation
TABLES = tuple(range(2, 13))

# Size, except that the 5, 10 and 11 times tables follow a pattern.
TABLE_WEIGHT = {2: 0, 10: 0, 5: 0.4, 11: 0.5, 3: 0.7, 4: 0.9, 6: 1.3, 9: 1.4, 7: 1.5, 8: 1.5, 12: 1.7}

TWO_DIGIT_KINDS = {
    "tens": -1.4,
    "ones": -1.0,
    "and-tens": -0.4,
    "ones-exchange": 0.1,
    "both": 0.5,
    "both-exchange": 1.5,
}
MISSING_KINDS = {ADD: (-1.6, -0.6), SUBTRACT: (-0.8, 0.2), MULTIPLY: (0.3, 2.0), DIVIDE: (1.3, 2.8)}
ORDER_SHAPES = {
    "n + n − n": 0.6,
    "n − n + n": 1.2,
    "n × n + n": 1.6,
    "(n + n) × n": 2.2,
    "(n − n) × n": 2.2,
    "n − (n + n)": 2.2,
    "(n + n) ÷ n": 2.5,
    "n + n × n": 2.8,
    "n ÷ n × n": 2.9,
    "n − n × n": 3.0,
    "n + n ÷ n": 3.1,
    "n − n ÷ n": 3.2,
    "n × n − n × n": 3.6,
    "n + n × (n − n)": 4.0,
}
HAND_SIZES = {2: -0.5, 3: 2.2, 4: 3.8}


@dataclass(frozen=True, slots=True)
class Item:
    key: str
    skill: Skill
    difficulty: float
    operations: frozenset[Operation] = frozenset()
    """Those that a pupil must be allowed."""
    fact: Fact | None = None
    kind: str = ""

    @property
    def tables(self) -> tuple[int, ...]:
        return tables_of(self.fact) if self.fact else ()


def tables_of(fact: Fact) -> tuple[int, ...]:
    """7 × 8 is in the 7 and the 8 times table. 56 ÷ 7 is in the 7 times table."""
    if fact.operation is MULTIPLY:
        return (fact.left, fact.right)
    return (fact.right,) if fact.operation is DIVIDE else ()


def fact_key(fact: Fact) -> str:
    """One key for 7 × 8 and 8 × 7."""
    left, right = fact.left, fact.right
    if fact.operation in (ADD, MULTIPLY) and left > right:
        left, right = right, left
    return f"{left}{fact.operation}{right}"


def _fact(left: int, operation: Operation, right: int, difficulty: float) -> Item:
    fact = Fact(left, operation, right)
    return Item(
        fact_key(fact), skill_of_fact(left, operation, right), difficulty, frozenset({operation}), fact
    )


def _kind(skill: Skill, kind: str, difficulty: float, *operations: Operation) -> Item:
    return Item(f"{skill}:{kind}", skill, difficulty, frozenset(operations), kind=kind)


def _every_item() -> Iterator[Item]:
    for a in range(1, 11):
        for b in range(1, 11):
            size = 0.16 * min(a, b) + 0.08 * max(a, b) + (0.6 if a + b > 10 else 0)
            size *= 0.6 if a == b or 10 in (a, b) else 1
            if a <= b:
                yield _fact(a, ADD, b, size - 4.0)
            yield _fact(a + b, SUBTRACT, b, size - 3.2)
    yield _kind(Skill.ADD_TO_20, "teens", -1.9, ADD)
    yield _kind(Skill.SUBTRACT_TO_20, "teens", -1.3, SUBTRACT)
    for kind, difficulty in TWO_DIGIT_KINDS.items():
        yield _kind(Skill.ADD_TO_100, kind, difficulty, ADD)
        yield _kind(Skill.SUBTRACT_TO_100, kind, difficulty + 0.6, SUBTRACT)
    for a in TABLES:
        for b in TABLES:
            lighter, heavier = sorted((TABLE_WEIGHT[a], TABLE_WEIGHT[b]))
            size = 1.3 * lighter + 0.6 * heavier - (0.3 if a == b else 0) + (1.2 if min(a, b) > 10 else 0)
            if a <= b:
                yield _fact(a, MULTIPLY, b, size - 0.8)
            yield _fact(a * b, DIVIDE, b, size - 0.1)
    yield _kind(Skill.MULTIPLY, "one", -1.0, MULTIPLY)
    yield _kind(Skill.DIVIDE, "one", -0.2, DIVIDE)
    for operation, (small, large) in MISSING_KINDS.items():
        yield _kind(Skill.MISSING_NUMBER, f"{operation}small", small, operation)
        yield _kind(Skill.MISSING_NUMBER, f"{operation}large", large, operation)
    for size, difficulty in HAND_SIZES.items():
        yield _kind(Skill.MAKE_THE_TARGET, str(size), difficulty)
    for shape, difficulty in ORDER_SHAPES.items():
        yield _kind(Skill.ORDER_OF_OPERATIONS, shape, difficulty, *(o for o in Operation if o in shape))


ITEMS = {item.key: item for item in _every_item()}


def two_digit_kind(fact: Fact) -> str:
    """What makes a sum to 100 hard: how many digits move, and whether ten ones are exchanged for a ten."""
    big, small = fact.left, fact.right
    if fact.operation is ADD:
        big, small = max(big, small), min(big, small)
        exchange = big % 10 + small % 10 >= 10
    else:
        exchange = big % 10 < small % 10
    if small < 10:
        return "ones-exchange" if exchange else "ones"
    if small % 10 == 0 and big % 10 == 0:
        return "tens"
    if small % 10 == 0 or (fact.operation is ADD and big % 10 == 0):
        return "and-tens"
    return "both-exchange" if exchange else "both"


def missing_kind(operation: Operation, numbers: tuple[int, ...]) -> str:
    limit = 10 if operation in (ADD, SUBTRACT) else 30
    return f"{operation}{'small' if max(numbers, default=0) <= limit else 'large'}"


def item_of_fact(fact: Fact) -> Item | None:
    if item := ITEMS.get(fact_key(fact)):
        return item
    left, right = fact.left, fact.right
    skill = skill_of_fact(left, fact.operation, right)
    if min(left, right) < 1 or (fact.operation is SUBTRACT and left <= right):
        return None
    if skill in (Skill.ADD_TO_100, Skill.SUBTRACT_TO_100):
        return ITEMS[f"{skill}:{two_digit_kind(fact)}"]
    if skill in (Skill.ADD_TO_20, Skill.SUBTRACT_TO_20):
        return ITEMS[f"{skill}:teens"]
    by_one = 1 in (left, right) if skill is Skill.MULTIPLY else right in (1, left)
    return ITEMS[f"{skill}:one"] if by_one else None


def item_of(attempt: Attempt) -> Item | None:
    """What an attempt is evidence about, wherever it was made. None for a sum that practice never asks."""
    match attempt.skill:
        case Skill.MISSING_NUMBER:
            numbers = tuple(map(int, re.findall(r"\d+", f"{attempt.sum} {attempt.value}")))
            kind = next((missing_kind(o, numbers) for o in Operation if o in attempt.sum), "")
        case Skill.ORDER_OF_OPERATIONS if (shape := re.sub(r"\d+", "n", attempt.sum)) in ORDER_SHAPES:
            kind = shape
        case Skill.MAKE_THE_TARGET | Skill.ORDER_OF_OPERATIONS:
            return ITEMS.get(f"{Skill.MAKE_THE_TARGET}:{min(len(attempt.operands), max(HAND_SIZES))}")
        case _:
            return item_of_fact(attempt.fact) if attempt.fact else None
    return ITEMS.get(f"{attempt.skill}:{kind}")
