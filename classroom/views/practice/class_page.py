"""A class's "Practice and rounds" tab, with its pins, targets and holidays."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classroom import access, live
from classroom.actions import Refused, practice, round_clock, rounds
from classroom.forms.practice import HolidayForm, PinForm, PupilsAndContentForm, WeeklyTargetForm
from classroom.models import Holiday, Pin, Progress, Round, Sitting
from classroom.models.practice import USUAL_WEEKLY_TARGET
from classroom.reports.own_page import tries_this_week
from nutty.practice.content import Content

ROUNDS_A_PAGE = 10


def asked_for(request: HttpRequest) -> dict[str, Any]:
    """A link may fill in a form: ?pupils=3&pupils=4&skills=multiply&tables=7"""
    lists = {name: request.GET.getlist(name) for name in ("pupils", "skills", "tables")}
    return lists | ({"kind": request.GET["kind"]} if "kind" in request.GET else {})


@require_GET
def class_rounds(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class, now = access.class_taught_by(request.user, class_id), timezone.now()
    round_clock.catch_up(now=now, class_ids=[class_id])
    pupils = list(school_class.active_pupils())
    ids = [pupil.pk for pupil in pupils]
    tries, pins = tries_this_week(ids, now), Pin.in_force(timezone.localdate(now)).in_bulk(ids)
    targets = dict(Progress.objects.filter(pupil__in=ids).values_list("pupil", "weekly_target"))
    context = {
        "school_class": school_class,
        "groups": school_class.groups.prefetch_related("pupils").order_by("name"),
        "child": pupils[0] if len(pupils) == 1 and not school_class.archived_at else None,
        "usual_target": USUAL_WEEKLY_TARGET,
        "lines": [
            (pupil, tries.get(pupil.pk, 0), targets.get(pupil.pk, USUAL_WEEKLY_TARGET), pins.get(pupil.pk))
            for pupil in pupils
        ],
        "page": _past(class_id).get_page(request.GET.get("page")),
    }
    return render(request, "rounds/class.html", context)


def _past(class_id: int) -> "Paginator[Round]":
    past = Round.objects.filter(school_class=class_id, is_recorded=True, opened_at__isnull=False)
    return Paginator(past.exclude(state=Round.State.OPEN).order_by("-opens_at", "-pk"), ROUNDS_A_PAGE)


def _draw(class_id: int) -> live.Regions:
    current = Round.objects.filter(school_class=class_id, is_recorded=True, state__in=rounds.LIVE)
    current = current.annotate(done=Count("sittings", filter=Q(sittings__state=Sitting.State.FINISHED)))
    ordered = current.select_related("group", "repeat").order_by("state", "opens_at", "pk")
    return {
        "current-rounds": live.Region("rounds/current.html", {"rounds": ordered}),
        "past-rounds": live.Region("rounds/past.html", {"page": _past(class_id).page(1)}),
    }


live.register(
    live.Room(
        "class-rounds",
        lambda user, class_id, part: access.class_taught_by(user, class_id),
        live.same_for_all(_draw),
        rest_seconds=1,
    )
)


@require_http_methods(["GET", "POST"])
def pin(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = access.class_taught_by(request.user, class_id)
    form = PinForm(
        school_class, request.POST if request.method == "POST" else None, initial=asked_for(request)
    )
    if not form.is_valid():
        groups = school_class.groups.prefetch_related("pupils").order_by("name")
        return render(
            request, "practice/pin.html", {"school_class": school_class, "form": form, "groups": groups}
        )
    practice.pin(
        school_class, form.cleaned_data["pupils"], form.chosen_content, form.cleaned_data["last_day"]
    )
    messages.success(request, _("Pinned. Their practice changes from the next question."))
    return redirect("class-rounds", class_id)


@require_POST
def unpin(request: HttpRequest, class_id: int) -> HttpResponse:
    form = PupilsAndContentForm(access.class_taught_by(request.user, class_id), request.POST)
    if not form.is_valid():
        raise Refused(_("One of those pupils is no longer in this class."))
    practice.pin(form.school_class, form.cleaned_data["pupils"], Content())
    return redirect("class-rounds", class_id)


@require_POST
def weekly_target(request: HttpRequest, class_id: int) -> HttpResponse:
    form = WeeklyTargetForm(access.class_taught_by(request.user, class_id), request.POST)
    if not form.is_valid():
        raise Refused(_("A weekly target is from 10 to 2,000 questions, for pupils in this class."))
    everybody = list(form.school_class.active_pupils().values_list("pk", flat=True))
    practice.set_weekly_target(form.cleaned_data["pupils"] or everybody, form.cleaned_data["target"])
    messages.success(request, _("The weekly target is set."))
    return redirect("class-rounds", class_id)


@require_http_methods(["GET", "POST"])
def holidays(request: HttpRequest) -> HttpResponse:
    """Every teacher reads them. They stop the whole school's rounds, so an administrator changes them."""
    is_post = request.method == "POST"
    (access.administrator if is_post else access.teacher)(request.user)
    form = HolidayForm(request.POST if is_post else None)
    if form.is_valid():
        rounds.add_holiday(**form.cleaned_data, now=timezone.now())
        return redirect("holidays")
    coming = Holiday.objects.filter(last_day__gte=timezone.localdate())
    return render(request, "rounds/holidays.html", {"form": form, "holidays": coming})


@require_POST
def remove_holiday(request: HttpRequest, holiday_id: int) -> HttpResponse:
    access.administrator(request.user)
    rounds.remove_holiday(holiday_id, now=timezone.now())
    return redirect("holidays")
