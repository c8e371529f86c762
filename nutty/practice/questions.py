"""Writing a question for an item. Every step of every question is a whole number, and none is below zero."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nutty.chance import Chance
from nutty.maths.expression import BOX
from nutty.maths.rules import Operation
from nutty.practice.items import ADD, DIVIDE, MULTIPLY, SUBTRACT, Item, item_of_fact, missing_kind
from nutty.records import Fact
from nutty.skills import Skill, skill_of_fact


@dataclass(frozen=True, slots=True)
class Question:
    item: str
    skill: Skill
    sum: str
    """As in "7 × 8" or "□ × 3 = 12". For a hand it is one way to make the target, and is not shown."""
    answer: int
    """For a hand, the target."""
    fact: Fact | None = None
    cards: tuple[int, ...] = ()
    operations: tuple[Operation, ...] = ()
    """Those offered with a hand."""

    @property
    def with_box(self) -> str:
        return self.sum if BOX in self.sum else f"{self.sum} = {BOX}"

    @property
    def solved(self) -> str:
        return self.with_box.replace(BOX, str(self.answer))


def value_of(fact: Fact) -> int:
    left, right = fact.left, fact.right
    if fact.operation is DIVIDE:
        return left // right
    return {ADD: left + right, SUBTRACT: left - right, MULTIPLY: left * right}[fact.operation]


def question_of_fact(fact: Fact) -> Question:
    item = item_of_fact(fact)
    skill = skill_of_fact(fact.left, fact.operation, fact.right)
    return Question(item.key if item else "", skill, str(fact), value_of(fact), fact)


def ask(item: Item, chance: Chance, operations: Sequence[Operation] = tuple(Operation)) -> Question:
    match item.skill:
        case Skill.MISSING_NUMBER:
            return _missing_number(item, chance)
        case Skill.MAKE_THE_TARGET:
            return _hand(item, chance, tuple(operations))
        case Skill.ORDER_OF_OPERATIONS:
            return _order(item, chance)
    fact = item.fact or _fact_of_kind(item, chance)
    if fact.operation in (ADD, MULTIPLY) and chance.happens(0.5):
        fact = Fact(fact.right, fact.operation, fact.left)
    return question_of_fact(fact)


def _from_parts(a: int, operation: Operation, b: int) -> Fact:
    """Build − and ÷ backwards, so that they come out exactly, as `a`."""
    return Fact({SUBTRACT: a + b, DIVIDE: a * b}.get(operation, a), operation, b)


def _fact_of_kind(item: Item, chance: Chance) -> Fact:
    (operation,) = item.operations
    if item.kind == "one":
        a, b = chance.shuffled((1, chance.whole(2, 12)))
        return _from_parts(a, operation, b)
    top = 20 if item.kind == "teens" else 100
    step = 10 if item.kind == "tens" else 1
    while True:
        a = chance.whole(1, top // step - 1) * step
        fact = _from_parts(a, operation, chance.whole(1, (top - a) // step) * step)
        if item_of_fact(fact) is item:
            return fact


def _missing_number(item: Item, chance: Chance) -> Question:
    (operation,) = item.operations
    low, high = (1, 10) if operation in (ADD, SUBTRACT) else (2, 12)
    while True:
        fact = _from_parts(chance.whole(low, high), operation, chance.whole(low, high))
        value = value_of(fact)
        if missing_kind(operation, (fact.left, fact.right, value)) == item.kind:
            break
    if chance.happens(0.5):
        return Question(item.key, item.skill, f"{BOX} {operation} {fact.right} = {value}", fact.left)
    return Question(item.key, item.skill, f"{fact.left} {operation} {BOX} = {value}", fact.right)


def _hand(item: Item, chance: Chance, operations: tuple[Operation, ...]) -> Question:
    """Lay cards left to right and call the result the target, so that there is always a way."""
    while True:
        cards = [chance.whole(1, 9) for _ in range(int(item.kind))]
        total, text, loose = cards[0], str(cards[0]), False
        for card in cards[1:]:
            operation = chance.pick(operations)
            if (operation is DIVIDE and total % card) or (operation is SUBTRACT and total <= card):
                break
            tight = operation in (MULTIPLY, DIVIDE)
            text = f"({text}) {operation} {card}" if tight and loose else f"{text} {operation} {card}"
            total, loose = value_of(Fact(total, operation, card)), not tight
        else:
            if total <= (20 if len(cards) == 2 else 36):
                hand = tuple(chance.shuffled(cards))
                return Question(item.key, item.skill, text, total, cards=hand, operations=operations)


# From four small numbers: the numbers to print, and the answer.
ORDER_RECIPES: dict[str, Callable[[int, int, int, int], tuple[tuple[int, ...], int]]] = {
    "n + n − n": lambda a, b, c, d: ((a + c, b, c + 1), a + b - 1),
    "n − n + n": lambda a, b, c, d: ((a + b + c, b, c), a + 2 * c),
    "n × n + n": lambda a, b, c, d: ((a, b, c), a * b + c),
    "(n + n) × n": lambda a, b, c, d: ((a, b // 3 + 1, c), (a + b // 3 + 1) * c),
    "(n − n) × n": lambda a, b, c, d: ((a + b, b, c), a * c),
    "n − (n + n)": lambda a, b, c, d: ((a + b + c, b, c), a),
    "(n + n) ÷ n": lambda a, b, c, d: (((a + 1) * c - b // 2, b // 2, c), a + 1),
    "n + n × n": lambda a, b, c, d: ((a, b, c), a + b * c),
    "n ÷ n × n": lambda a, b, c, d: ((a * b, b, c), a * c),
    "n − n × n": lambda a, b, c, d: ((a + b * c, b, c), a),
    "n + n ÷ n": lambda a, b, c, d: ((a, b * c, c), a + b),
    "n − n ÷ n": lambda a, b, c, d: ((a + b * c, b * c, c), a + b * c - b),
    "n × n − n × n": lambda a, b, c, d: (
        (max(a, c) + 1, max(b, d), min(a, c), min(b, d)),
        (max(a, c) + 1) * max(b, d) - min(a, c) * min(b, d),
    ),
    "n + n × (n − n)": lambda a, b, c, d: ((a, b, c + d, d), a + b * c),
}


def _order(item: Item, chance: Chance) -> Question:
    numbers, answer = ORDER_RECIPES[item.kind](*(chance.whole(2, 9) for _ in range(4)))
    return Question(item.key, item.skill, item.kind.replace("n", "{}").format(*numbers), answer)
