"""The page for the board. Everything on it is safe for the whole class to see."""

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_GET

from classroom import access, live
from classroom.addresses import pupil_address
from classroom.models import Lesson
from classroom.reports import board, scene
from classroom.views.lessons.moment import Moment, heads
from classroom.views.tablets import regions as pairs
from nutty.board import tree_house

# Where each visitor's feet are, in lessons/projector/tree_house.html.
VISITORS_PLACES = (
    (100, 640),
    (80, 170),
    (760, 644),
    (740, 160),
    (935, 644),
    (920, 150),
    (520, 652),
    (70, 430),
)


@require_GET
def projector(request: HttpRequest, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_taught_by(request.user, lesson_id)
    address = pupil_address(request)
    way_in = address + reverse("join", args=[lesson.school_class.code])
    context = {
        "lesson": lesson,
        "heads": heads(),
        "visitors": [
            (thing, *place)
            for thing, place in zip(tree_house.visitors(lesson.pk), VISITORS_PLACES, strict=True)
        ],
        "address": address.removeprefix("http://"),
        "qr": segno.make(way_in, micro=False).svg_inline(omitsize=True, light="#fff", border=2),
    }
    return render(request, "lessons/projector.html", context)


def _draw(lesson_id: int) -> live.Regions:
    moment = Moment(lesson_id, timezone.now())
    lesson, standing = moment.lesson, moment.standing
    view, progress = _view(moment), scene.progress(lesson, moment.now)
    return {
        "projector-top": live.fixed("lessons/projector/top.html", moment=standing, view=view),
        "projector-pairs": pairs.on_the_board(lesson, moment.stage, is_lobby=moment.is_lobby),
        "projector-middle": _middle(moment, progress.sums),
        "projector-tally": live.fixed(
            "lessons/projector/tally.html",
            progress=progress,
            is_uncounted=lesson.is_try_out and not lesson.is_board_only,
            is_board_only=lesson.is_board_only,
        ),
        "projector-crowd": _crowd(moment, view),
        "projector-controls": live.fixed("lessons/projector/controls.html", moment=standing),
    }


def _view(moment: Moment) -> str:
    """What has most of the page: the way in, the scene, the activity (over a strip), or the celebration."""
    if moment.is_lobby:
        return "scene" if moment.lesson.is_board_only else "lobby"
    if moment.stage and moment.activity:
        return "scene" if moment.activity.shows_the_scene(moment.stage) else "strip"
    return "finish"


def _crowd(moment: Moment, view: str) -> live.Region:
    lesson = moment.lesson
    if view in ("lobby", "strip") and not lesson.is_board_only:
        return live.fixed("lessons/nothing.html")
    gangs = scene.gangs(lesson)
    return live.fixed(
        "lessons/projector/gangs.html",
        gangs=gangs,
        size=sum(len(gang.builders) for gang in gangs),
        leaders=scene.leading_tables(lesson, gangs, moment.now if moment.stage else None),
    )


def _middle(moment: Moment, sums: int) -> live.Region:
    lesson = moment.lesson
    if moment.is_lobby and lesson.is_board_only:
        return live.Region("lessons/projector/ready.html")
    if moment.is_lobby:
        names = board.arrivals(lesson)
        context = {"names": names, "is_rehearsal": lesson.is_rehearsal}
        return live.Region("lessons/projector/lobby.html", context)
    if moment.stage and moment.activity:
        return moment.activity.projector(moment.stage)
    alike = Lesson.objects.running().filter(
        school_class=lesson.school_class, is_rehearsal=lesson.is_rehearsal
    )
    # A board that is left on follows the class into its next lesson.
    if lesson.ended_at and (later := alike.filter(pk__gt=lesson.pk).last()):
        return live.Region("lessons/go.html", {"address": reverse("projector", args=[later.pk])})
    return live.Region("lessons/projector/finish.html", {"sums": sums, "is_board_only": lesson.is_board_only})


live.register(
    live.Room(
        "projector",
        lambda user, lesson_id, part: access.lesson_taught_by(user, lesson_id),
        live.same_for_all(_draw),
        topic="lesson",
        rest_seconds=0.5,
        # The count of right sums sends it no notice.
        refresh_seconds=1.5,
    )
)
