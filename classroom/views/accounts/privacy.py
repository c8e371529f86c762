"""What is stored about children, and who has done what with it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom import access
from classroom.actions import erasure
from classroom.models import AuditEntry, School, User
from classroom.reports.pupil_data import columns_stored
from classroom.storage.backups import KEPT

ENTRIES_A_PAGE = 100


@require_safe
def childrens_data(request: HttpRequest) -> HttpResponse:
    """Open to all, so that a school can send parents to it."""
    is_teacher = isinstance(request.user, User) and request.user.is_teacher
    context = {
        "frame": "teacher.html" if is_teacher else "accounts/staff_door.html",
        "months": School.current().retention_months,
        "backups": KEPT["daily"],
        "tables": columns_stored().items(),
    }
    return render(request, "school/childrens_data.html", context)


def renew_backups(request: HttpRequest) -> HttpResponse:
    administrator = access.administrator(request.user)
    if request.method != "POST":
        return render(request, "school/renew_backups.html")
    erasure.renew_backups(by=administrator)
    messages.success(request, _("There is one new backup, and the older ones are gone."))
    return redirect("childrens-data")


@require_safe
def audit_log(request: HttpRequest) -> HttpResponse:
    access.administrator(request.user)
    entries = AuditEntry.objects.select_related("by", "person", "school_class").order_by("-at", "-pk")
    page = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "school/audit_log.html", {"page": page})
