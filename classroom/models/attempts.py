from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models.lessons import Lesson
from classroom.models.tables import Table
from classroom.models.users import User


class Activity(models.TextChoices):
    NINES = "nines", _("Nutty Nines")
    WARM_UP = "warm-up", _("Warm-up")
    PUZZLE = "puzzle", _("Class puzzle")
    PRACTICE = "practice", _("Practice")
    ROUND = "round", _("Timed round")


class Work(models.Model):
    """Whose a record is, and when and where it was made."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="%(class)ss", db_index=False)
    activity = models.CharField(max_length=10, choices=Activity)
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, blank=True, related_name="%(class)ss")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="%(class)ss")
    at = models.DateTimeField()
    # In the school's time zone.
    day = models.DateField()
    # Done by a pair on one tablet, so it is nobody's own attainment.
    is_shared = models.BooleanField(default=False)

    class Meta:
        abstract = True


class Attempt(Work):
    """One go at one sum. `nutty.records.Attempt` says what each field means."""

    sum = models.TextField(blank=True)
    claimed = models.TextField(blank=True)
    value = models.TextField(blank=True)
    outcome = models.CharField(max_length=12)
    skill = models.CharField(max_length=20)
    seconds = models.FloatField()
    # The fact, when the sum is one step on whole numbers.
    left = models.IntegerField(null=True, blank=True)
    operation = models.CharField(max_length=1, blank=True)
    right = models.IntegerField(null=True, blank=True)
    operands = models.JSONField(default=list, blank=True)
    steps = models.JSONField(default=list, blank=True)
    hint = models.PositiveSmallIntegerField(default=0)
    slip = models.CharField(max_length=40, blank=True)

    class Meta:
        indexes = [models.Index(fields=["pupil", "day"])]

    def __str__(self) -> str:
        return self.sum


class Turn(Work):
    """What a pupil could have played on one turn. `nutty.records.Turn` says what each field means."""

    # Operations as a run of signs: "+÷".
    playable = models.CharField(max_length=4, blank=True)
    used = models.CharField(max_length=4, blank=True)
    picked_up = models.BooleanField()
    missed = models.JSONField(default=list, blank=True)

    class Meta:
        indexes = [models.Index(fields=["pupil", "day"])]

    def __str__(self) -> str:
        return f"turn {self.pk}"
