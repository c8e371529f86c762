"""The things that a report can name: a skill, or one times table."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from classroom.models.packing import FACTS, SKILLS, Records
from nutty.practice.content import TABLE_SKILLS, Content
from nutty.practice.items import TABLES, tables_of
from nutty.skills import Skill, skill_of_fact

CELLS = len(FACTS) + len(SKILLS)
"""A sum's cell is its fact, or for a sum that is no single fact, its skill. A topic is a set of cells."""


@dataclass(frozen=True, slots=True)
class Topic:
    skill: Skill
    table: int | None = None

    @property
    def content(self) -> Content:
        return Content((self.skill,), (self.table,) if self.table else ())

    @property
    def label(self) -> str:
        return self.content.label

    @property
    def query(self) -> dict[str, str]:
        return {"skill": self.skill.value, "table": str(self.table or "")}


TOPICS = (*map(Topic, Skill), *(Topic(skill, table) for skill in TABLE_SKILLS for table in TABLES))


def cells_of(sums: Records) -> NDArray[np.intp]:
    facts = sums["fact"].astype(np.intp)
    return np.where(facts > 0, facts, sums["skill"].astype(np.intp) + len(FACTS))


@cache
def cells_in(content: Content) -> NDArray[np.bool_]:
    skills, tables = content.covered, set(content.tables)

    def holds(skill: Skill, in_tables: tuple[int, ...]) -> bool:
        return skill in skills and not (tables and skill in TABLE_SKILLS and tables.isdisjoint(in_tables))

    facts = [bool(f and holds(skill_of_fact(f.left, f.operation, f.right), tables_of(f))) for f in FACTS]
    return np.array([*facts, *(holds(skill, ()) for skill in SKILLS)])


def about(sums: Records, content: Content) -> NDArray[np.bool_]:
    return cells_in(content).take(cells_of(sums))
