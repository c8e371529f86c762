"""The teacher's own screen while a lesson runs."""

from collections.abc import Hashable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_GET

from classroom import access, live
from classroom.addresses import pupil_address
from classroom.forms.lessons import BellForm
from classroom.models import Lesson, Seating
from classroom.reports.console import Need, Tablet, glance_at
from classroom.views.lessons import console_tables, offers
from classroom.views.lessons.moment import Moment, bell_time, heads
from classroom.views.tablets import regions as pairs
from nutty.board import tree_house

NOTHING = live.fixed("lessons/nothing.html")


@require_GET
def console(request: HttpRequest, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_taught_by(request.user, lesson_id)
    if lesson.ended_at:
        return redirect(afterwards(lesson))
    context = {
        "lesson": lesson,
        "heads": heads(),
        "address": pupil_address(request).removeprefix("http://"),
        "bell_form": BellForm(initial={"bell": bell_time(lesson)}),
        "singles": offers.suiting(offers.single_activities(lesson.school_class.year), lesson.equipment),
    }
    return render(request, "lessons/console.html", context)


def afterwards(lesson: Lesson) -> str:
    if lesson.is_try_out or not lesson.has_begun():
        return reverse("class-teach", args=[lesson.school_class_id])
    return reverse("lesson-report", args=[lesson.pk])


class Help(NamedTuple):
    pupil_id: int
    name: str
    need: Need | None
    table_number: int | None
    wrong_sum: str
    claimed: str


class Missing(NamedTuple):
    pk: int
    name: str
    is_locked: bool


def _draw(lesson_id: int) -> live.Regions:
    moment = Moment(lesson_id, timezone.now())
    lesson, standing = moment.lesson, moment.standing
    if lesson.ended_at:
        return {"console-controls": live.Region("lessons/go.html", {"address": afterwards(lesson)})}
    glance = glance_at(lesson, moment.now)
    parts: dict[str, dict[str, Hashable]] = {
        "clock": {"here": glance.here, "is_anybody_missing": bool(glance.missing)},
        "controls": {},
        "help": {"needing_help": tuple(map(_help_for, glance.needing_help))},
        "seating": {"seatings": tuple(Seating)},
        "missing": {
            "missing": tuple(Missing(one.pk, one.screen_name, one.is_locked) for one in glance.missing)
        },
        "steps": {"steps": tuple(moment.steps)},
        "contest": {
            "is_too_small": lesson.has_contest and len(glance.tables) < tree_house.FEWEST_IN_A_CONTEST
        },
    }
    panel = moment.activity.console(moment.stage) if moment.activity and moment.stage else None
    return {
        **{
            f"console-{part}": live.fixed(f"lessons/console/{part}.html", moment=standing, **values)
            for part, values in parts.items()
        },
        "console-tables": console_tables.region(standing, glance),
        "console-activity": panel or NOTHING,
        "console-pairs": pairs.on_the_console(lesson, is_lobby=moment.is_lobby),
    }


def _help_for(tablet: Tablet) -> Help:
    wrong = (tablet.last_wrong.sum, tablet.last_wrong.claimed) if tablet.last_wrong else ("", "")
    return Help(tablet.pupil.pupil_id, tablet.pupil.screen_name, tablet.need, tablet.table_number, *wrong)


live.register(
    live.Room(
        "console",
        lambda user, lesson_id, part: access.lesson_taught_by(user, lesson_id),
        live.same_for_all(_draw),
        topic="lesson",
        rest_seconds=0.5,
        # Moves send it no notice.
        refresh_seconds=1.5,
    )
)
