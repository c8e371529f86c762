from django.db import models

from classroom.models.classes import SchoolClass
from classroom.models.users import User


class Demo(models.Model):
    """What `demo` made, so that exactly that can be taken away again."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, primary_key=True, related_name="demo")
    # Ids, not a relation: merging a made-up pupil into a real one must not mark the real one for removal.
    pupil_ids = models.JSONField(default=list)
    # The account that the command made to teach it, if it did.
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    # Null until the simulation starts.
    weeks_made = models.PositiveSmallIntegerField(null=True, blank=True)
    changed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"demo class {self.school_class_id}"
