"""How a timed round shows in a lesson."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Sum
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classroom.forms.rounds import RoundActivityForm
from classroom.live import Region
from classroom.models import Attendance, Round, Stage
from classroom.reports.sittings import register_of
from classroom.views.lessons.display import Display, Place


class TimedRoundDisplay(Display):
    name = _("Timed round")
    minutes = 4
    picture = "art/stopwatch.svg"
    form = RoundActivityForm
    head = "rounds/head.html"

    def title(self, settings: Mapping[str, Any]) -> str:
        if settings.get("kind", Round.Kind.ADAPTIVE) == Round.Kind.ADAPTIVE:
            return str(self.name)
        return Round(
            kind=settings["kind"], skills=settings.get("skills", []), tables=settings.get("tables", [])
        ).title

    def place(self, stage: Stage, attendance: Attendance) -> Place:
        # Whoever has finished may practise, so nobody waits and nobody sees who is still working.
        return Place(
            reverse("sit-round", args=[stage.round.pk]), unless=self._may_practise(stage, attendance)
        )

    @staticmethod
    def _may_practise(stage: Stage, attendance: Attendance) -> str:
        has_ended = stage.round.sittings.filter(pupil=attendance.pupil_id, ended_at__isnull=False).exists()
        return f"^{reverse('practise')}" if has_ended else ""

    def projector(self, stage: Stage) -> Region:
        right = stage.round.sittings.aggregate(right=Sum("right"))["right"] or 0
        return Region("rounds/projector.html", {"right": right})

    def console(self, stage: Stage) -> Region:
        return Region("rounds/register.html", {"round": stage.round, "register": register_of(stage.round)})
