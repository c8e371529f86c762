"""The one importer of SymPy. It is handed numbers and trees, never text."""

import operator
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import sympy

from nutty.maths.expression import Expression, Value
from nutty.maths.rules import Operation

_APPLY: dict[Operation, Callable[[Any, Any], Any]] = {
    Operation.ADD: operator.add,
    Operation.SUBTRACT: operator.sub,
    Operation.MULTIPLY: operator.mul,
    Operation.DIVIDE: operator.truediv,
}


def work(left: Value, operation: Operation, right: Value) -> Value:
    """One exact step. Given a whole sum, SymPy would say that 4 + 6 ÷ (5 ÷ 0) is 4."""
    if operation is Operation.DIVIDE and right == 0:
        raise ZeroDivisionError
    return _value(_APPLY[operation](_rational(left), _rational(right)))


@lru_cache(maxsize=4096)
def missing_number(
    left: Value | None, operation: Operation, right: Value | None, result: Value
) -> Value | None:
    """What stands for the operand given as None. None when no number fits, or every number does."""
    if operation is Operation.DIVIDE and right == 0:
        return None
    box = sympy.Symbol("box")
    sides = (box if side is None else _rational(side) for side in (left, right))
    found = sympy.solve(_APPLY[operation](*sides) - _rational(result), box, simplify=False, check=False)
    if len(found) != 1 or (operation is Operation.DIVIDE and right is None and found[0] == 0):
        return None
    return _value(found[0])


@lru_cache(maxsize=4096)
def formula(expression: Expression, symbols: tuple[int, ...]) -> Hashable:
    """The sum with its nth number replaced by symbol `symbols[n]`, cancelled to lowest terms."""
    letters = _letters(len(symbols))
    return _over(expression, (letters[symbol] for symbol in symbols))  # type: ignore[no-any-return]


@lru_cache(maxsize=16)
def _letters(count: int) -> Sequence[Any]:
    # A field of rational functions cancels as it goes, many times faster than `sympy.cancel` afterwards.
    return tuple(sympy.field([sympy.Symbol(f"n{place}") for place in range(count)], sympy.ZZ)[1:])


def _over(expression: Expression, letters: Iterator[Any]) -> Any:
    if isinstance(expression, int):
        return next(letters)
    return _APPLY[expression.operation](_over(expression.left, letters), _over(expression.right, letters))


def _rational(value: Value) -> Any:
    return sympy.Rational(value.numerator, value.denominator)


def _value(number: Any) -> Value:
    return int(number.p) if number.q == 1 else Fraction(int(number.p), int(number.q))
