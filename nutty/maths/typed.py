"""Whatever a person types at the coach: a sum, a missing number, or a hand of cards."""

import re

from nutty.maths.check import ANY_SUM
from nutty.maths.explain import Explanation, explain, explain_missing
from nutty.maths.expression import BOX, Value
from nutty.maths.limits import MAX_NUMBERS, SumError
from nutty.maths.parser import read, read_number, too_many_numbers
from nutty.maths.rules import Operation, SumRules
from nutty.maths.tokens import tokens_of
from nutty.words import gettext as _

LONGEST_HAND = 16 * MAX_NUMBERS
_SIGNS = {"/": Operation.DIVIDE} | {operation.value: operation for operation in Operation}


def explain_typed(text: str, rules: SumRules = ANY_SUM, target: Value | None = None) -> Explanation:
    """For "6 + 4 ÷ 2", "7 − 2 = 5" or "? × 3 = 12". Raises `SumError`."""
    match [token.text if token.number is None else token.number for token in tokens_of(text)]:
        case [str(box), str(sign), int(right), "=", int(result)] if box == BOX and sign in _SIGNS:
            return explain_missing(None, _SIGNS[sign], right, result)
        case [int(left), str(sign), str(box), "=", int(result)] if box == BOX and sign in _SIGNS:
            return explain_missing(left, _SIGNS[sign], None, result)
    typed = read(text)
    explanation = explain(typed.expression, rules, claimed=typed.claimed)
    # A wrong answer needs mending before the target matters.
    if target is None or explanation.is_right is False:
        return explanation
    return explain(typed.expression, rules, target)


def read_hand(text: str) -> tuple[int, ...]:
    """Whole numbers with spaces or commas between them. Raises `SumError`."""
    if len(text) > LONGEST_HAND:
        raise too_many_numbers()
    pieces = [piece.strip(",") for piece in re.split(r"[\s;，、،]+", text) if piece.strip(",")]
    # Among spaces, 1,000 is a thousand. With no spaces, 100,200 is a list.
    if len(pieces) == 1 and not re.search(",0[0-9]", pieces[0]):
        pieces = [piece for piece in pieces[0].split(",") if piece]
    hand = [_card(piece) for piece in pieces]
    if not hand:
        raise SumError("empty", _("Type the cards, like 6 4 2."))
    if len(hand) > MAX_NUMBERS:
        raise too_many_numbers()
    return tuple(hand)


def _card(text: str) -> int:
    try:
        number = read_number(text)
    except SumError as refusal:
        if refusal.code in ("number-too-big", "comma"):
            raise
    else:
        if isinstance(number, int):
            return number
    message = _("“%(text)s” is not a whole number. Type the cards with spaces between, like 6 4 2.")
    raise SumError("not-a-card", message % {"text": "".join(filter(str.isprintable, text[:20]))})
