"""A parent or tutor's way in. The child gets a class of one, so that rounds and reports work as they are."""

from django.db import transaction

from classroom.actions import classes, pupils
from classroom.models import SchoolClass, User
from nutty.maths.rules import Operation

FIRST_YEAR_WITH_TABLES = 2


@transaction.atomic
def add_child(name: str, year: int | None, *, by: User) -> SchoolClass:
    school_class = classes.create(SchoolClass(name=name, year=year), by=by)
    (child,) = pupils.add_pupils(school_class, [(name, "")])
    if year is not None and year < FIRST_YEAR_WITH_TABLES:
        child.operations = Operation.ADD + Operation.SUBTRACT
        child.save(update_fields=["operations"])
    return school_class
