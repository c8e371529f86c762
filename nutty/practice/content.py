"""What a round, a pin or a worksheet covers."""

from dataclasses import dataclass
from functools import lru_cache

from nutty.maths.rules import Operation
from nutty.practice.items import ITEMS, Item
from nutty.skills import Skill
from nutty.words import gettext as _
from nutty.words import ngettext

TABLE_SKILLS = (Skill.MULTIPLY, Skill.DIVIDE)


@dataclass(frozen=True, slots=True)
class Content:
    """Everything, unless narrowed. Tables narrow × and ÷, and mean × when neither is named."""

    skills: tuple[Skill, ...] = ()
    tables: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.skills or self.tables)

    @property
    def covered(self) -> tuple[Skill, ...]:
        if self.tables and not set(self.skills) & set(TABLE_SKILLS):
            return (*self.skills, Skill.MULTIPLY)
        return self.skills or tuple(Skill)

    @property
    def label(self) -> str:
        if not self:
            return _("A bit of everything")
        return "; ".join(self._name(skill) for skill in self.covered)

    def _name(self, skill: Skill) -> str:
        numbers = {"numbers": ", ".join(map(str, sorted(self.tables)))}
        if self.tables and skill is Skill.MULTIPLY:
            return ngettext("%(numbers)s times table", "%(numbers)s times tables", len(self.tables)) % numbers
        if self.tables and skill is Skill.DIVIDE:
            return _("Dividing by %(numbers)s") % numbers
        return skill.label


@lru_cache(maxsize=256)
def items_in(content: Content, operations: tuple[Operation, ...] = tuple(Operation)) -> tuple[Item, ...]:
    """The items that a pupil with these operations may be asked.

    When that leaves nothing, the content wins: a teacher who sets division means it.
    """
    skills, tables = content.covered, set(content.tables)
    items = tuple(
        item
        for item in ITEMS.values()
        if item.skill in skills
        and not (tables and item.skill in TABLE_SKILLS and tables.isdisjoint(item.tables))
    )
    return tuple(item for item in items if item.operations.issubset(operations)) or items
