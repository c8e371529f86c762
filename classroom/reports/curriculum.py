"""Curriculum tags: the school's own, or until it changes them, the ready-made ones."""

from django.utils.translation import gettext as _

from classroom.models import CurriculumTag
from nutty.practice.content import Content
from nutty.skills import Skill


def ready_made_tags() -> list[CurriculumTag]:
    """England's years, then the Common Core. Each title is our own summary of the part that Nutty can see."""
    to_20 = [Skill.ADD_TO_20, Skill.SUBTRACT_TO_20]
    to_100 = [Skill.ADD_TO_100, Skill.SUBTRACT_TO_100]
    tables = [Skill.MULTIPLY, Skill.DIVIDE]
    tags: list[tuple[str, str, list[Skill], list[int]]] = [
        ("Y1", _("Add and subtract within 20"), to_20, []),
        ("Y2a", _("Add and subtract within 100"), to_100, []),
        ("Y2b", _("The 2, 5 and 10 times tables"), tables, [2, 5, 10]),
        ("Y3a", _("The 3, 4 and 8 times tables"), tables, [3, 4, 8]),
        ("Y3b", _("Find missing numbers"), [Skill.MISSING_NUMBER], []),
        ("Y4", _("All times tables up to 12"), tables, []),
        ("Y5", _("Combine the four operations"), [Skill.MAKE_THE_TARGET], []),
        ("Y6", _("Use the order of operations"), [Skill.ORDER_OF_OPERATIONS], []),
        ("1.OA.C.6", _("Add and subtract within 20"), to_20, []),
        ("2.OA.B.2", _("Add and subtract fluently within 20"), to_20, []),
        ("3.OA.C.7", _("Multiply and divide within 100"), tables, list(range(2, 11))),
        ("5.OA.A.1", _("Work out sums with brackets"), [Skill.ORDER_OF_OPERATIONS], []),
    ]
    return [
        CurriculumTag(code=code, title=title, skills=[skill.value for skill in skills], tables=numbers)
        for code, title, skills, numbers in tags
    ]


def tags_in_use() -> list[CurriculumTag]:
    return list(CurriculumTag.objects.all()) or ready_made_tags()


def content_of(tag: CurriculumTag) -> Content:
    return Content(tuple(map(Skill, tag.skills)), tuple(tag.tables))
