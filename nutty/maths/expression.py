"""A sum as a tree, printed in the order that the pupil chose."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from nutty.maths.rules import Operation

BOX = "□"
Value: TypeAlias = int | Fraction
TIGHT = (Operation.MULTIPLY, Operation.DIVIDE)
"""The operations that are worked first."""
COMMUTATIVE = (Operation.ADD, Operation.MULTIPLY)


@dataclass(frozen=True, slots=True)
class Sum:
    left: "Expression"
    operation: Operation
    right: "Expression"

    def __str__(self) -> str:
        return written(self)


Expression: TypeAlias = int | Sum


@dataclass(frozen=True, slots=True)
class Step:
    """One true equation."""

    left: Value
    operation: Operation
    right: Value
    result: Value

    @property
    def question(self) -> str:
        return written_pair(self.left, self.operation, self.right)

    @property
    def whole_numbers(self) -> tuple[int, int, int] | None:
        """Left, right and result, when none is a fraction or below zero."""
        if all(value >= 0 and value.denominator == 1 for value in (self.left, self.right, self.result)):
            return int(self.left), int(self.right), int(self.result)
        return None

    def __str__(self) -> str:
        return f"{self.question} = {written_value(self.result)}"


def left_to_right(numbers: Sequence[int], operations: Sequence[Operation]) -> Expression:
    """The sum as spoken: 6, plus 4, divided by 2 is (6 + 4) ÷ 2."""
    if len(numbers) != len(operations) + 1:
        raise ValueError("A sum needs one operation between each number and the next.")
    expression: Expression = numbers[0]
    for operation, number in zip(operations, numbers[1:], strict=True):
        expression = Sum(expression, operation, number)
    return expression


def numbers_in(expression: Expression) -> tuple[int, ...]:
    """In the order in which they are written."""
    if isinstance(expression, int):
        return (expression,)
    return numbers_in(expression.left) + numbers_in(expression.right)


def operations_in(expression: Expression) -> tuple[Operation, ...]:
    """In the order in which they are written."""
    if isinstance(expression, int):
        return ()
    return (*operations_in(expression.left), expression.operation, *operations_in(expression.right))


def is_left_to_right(expression: Expression) -> bool:
    while isinstance(expression, Sum):
        if isinstance(expression.right, Sum):
            return False
        expression = expression.left
    return True


def written(expression: Expression, *, keep_order: bool = False) -> str:
    """With brackets only where they can change the value.

    `keep_order` also keeps those that change only the order of the steps, as in 2 + (3 + 7).
    """
    if isinstance(expression, int):
        return written_value(expression)
    left, operation, right = expression.left, expression.operation, expression.right
    before, after = written(left, keep_order=keep_order), written(right, keep_order=keep_order)
    if isinstance(left, Sum) and operation in TIGHT and left.operation not in TIGHT:
        before = f"({before})"
    if after.startswith("−") or (isinstance(right, Sum) and _needs_brackets(operation, right, keep_order)):
        after = f"({after})"
    return f"{before} {operation} {after}"


def _needs_brackets(operation: Operation, right: Sum, keep_order: bool) -> bool:
    if (operation in TIGHT) != (right.operation in TIGHT):
        return operation in TIGHT
    return keep_order or operation not in COMMUTATIVE


def written_value(value: Value) -> str:
    """With the true minus sign: "−8/3"."""
    return str(value).replace("-", "−")


def written_pair(left: Value, operation: Operation, right: Value) -> str:
    # 8 ÷ 1/3 could be read as 8 ÷ 1 ÷ 3, so beside × and ÷ a fraction is bracketed.
    before, after = written_value(left), written_value(right)
    if operation in TIGHT and left.denominator != 1:
        before = f"({before})"
    if right < 0 or (operation in TIGHT and right.denominator != 1):
        after = f"({after})"
    return f"{before} {operation} {after}"
