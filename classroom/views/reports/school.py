"""Classes side by side, and the curriculum tags that they are measured by."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from classroom import access
from classroom.actions.curriculum import replace_tags
from classroom.forms.reports import FilterForm, TagForms
from classroom.reports.curriculum import tags_in_use
from classroom.reports.school_report import SchoolReport
from classroom.views.reports.answering import asked, filter_bar, page_or_file, today


@require_GET
def school_report(request: HttpRequest) -> HttpResponseBase:
    """A teacher sees their own classes, and an administrator sees every one."""
    classes = access.classes_taught_by(request.user).filter(archived_at=None).order_by("year", "name", "pk")
    report = SchoolReport(list(classes), asked(request, FilterForm).filters, today())
    context = {"report": report, **filter_bar(request, report.filters, report.dates), "presets": ()}
    return page_or_file(request, "reports/school.html", context, _("School"), report.sheets)


@require_http_methods(["GET", "POST"])
def curriculum_tags(request: HttpRequest) -> HttpResponse:
    access.administrator(request.user)
    stored = [
        {name: getattr(tag, name) for name in ("code", "title", "skills", "tables")} for tag in tags_in_use()
    ]
    forms = TagForms(request.POST if request.method == "POST" else None, initial=stored)
    if "reset" in request.POST:
        replace_tags([])
    elif forms.is_valid():
        replace_tags(form.tag for form in forms if form.cleaned_data and not form.cleaned_data.get("DELETE"))
    else:
        return render(request, "reports/curriculum.html", {"forms": forms})
    messages.success(request, _("The curriculum tags are saved."))
    return redirect("curriculum-tags")
