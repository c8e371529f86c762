from django.db import models


class CurriculumTag(models.Model):
    """A goal from a curriculum, and the sums that show it. With no rows, the ready-made tags apply."""

    code = models.CharField(max_length=30)
    title = models.CharField(max_length=200)
    skills = models.JSONField(default=list)
    # Narrows × and ÷ to these times tables. Empty means all of them.
    tables = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.code
