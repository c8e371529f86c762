"""The skills that attempts are filed under. The values are stored, so they never change."""

from enum import StrEnum

from nutty.maths.rules import Operation
from nutty.words import gettext as _


class Skill(StrEnum):
    ADD_TO_20 = "add-20"
    SUBTRACT_TO_20 = "subtract-20"
    ADD_TO_100 = "add-100"
    SUBTRACT_TO_100 = "subtract-100"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    MISSING_NUMBER = "missing-number"
    MAKE_THE_TARGET = "make-target"
    ORDER_OF_OPERATIONS = "order"

    @property
    def label(self) -> str:
        return {
            Skill.ADD_TO_20: _("Adding to 20"),
            Skill.SUBTRACT_TO_20: _("Subtracting within 20"),
            Skill.ADD_TO_100: _("Adding to 100"),
            Skill.SUBTRACT_TO_100: _("Subtracting within 100"),
            Skill.MULTIPLY: _("Times tables"),
            Skill.DIVIDE: _("Dividing"),
            Skill.MISSING_NUMBER: _("Missing numbers"),
            Skill.MAKE_THE_TARGET: _("Making a target"),
            Skill.ORDER_OF_OPERATIONS: _("Order of operations"),
        }[self]


def skill_of_fact(left: int, operation: Operation, right: int) -> Skill:
    match operation:
        case Operation.ADD:
            return Skill.ADD_TO_20 if left + right <= 20 else Skill.ADD_TO_100
        case Operation.SUBTRACT:
            return Skill.SUBTRACT_TO_20 if left <= 20 else Skill.SUBTRACT_TO_100
        case Operation.MULTIPLY:
            return Skill.MULTIPLY
        case Operation.DIVIDE:
            return Skill.DIVIDE
