"""Adding and removing the demo class."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classroom import access
from classroom.actions import demo
from classroom.tasks.demo import fill_demo_class


@require_POST
def add(request: HttpRequest) -> HttpResponse:
    school_class, is_new = demo.class_for(access.teacher(request.user), now=timezone.now())
    if is_new:
        transaction.on_commit(lambda: fill_demo_class.delay(school_class.pk))
    return redirect("class-report", school_class.pk)


@require_GET
def progress(request: HttpRequest, class_id: int) -> HttpResponse:
    weeks = demo.weeks_made(access.class_taught_by(request.user, class_id))
    if weeks is None:
        return redirect("class-report", class_id)
    return render(request, "reports/parts/weeks_made.html", {"weeks": weeks, "all_weeks": demo.WEEKS})


@require_POST
def remove(request: HttpRequest, class_id: int) -> HttpResponse:
    demo.remove(get_object_or_404(access.classes_kept_by(request.user), pk=class_id, is_demo=True))
    messages.success(request, _("The demo class has gone, with its made-up pupils and their work."))
    return redirect("teacher-home")
