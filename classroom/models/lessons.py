from django.db import models

from classroom.models.classes import SchoolClass


class Lesson(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    started_at = models.DateTimeField()
    paused_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    # Nothing from a try-out is recorded.
    is_try_out = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"lesson {self.pk}"
