from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom import access
from classroom.forms.coach import HandForm, SumForm

EXAMPLES = ("8 + 5", "13 − 5", "7 × 9", "□ × 3 = 12", "8 ÷ (3 − 8 ÷ 3)")


@require_safe
def show_me_how(request: HttpRequest) -> HttpResponse:
    access.teacher(request.user)
    sum_form = SumForm(request.GET if "sum" in request.GET else None)
    hand_form = HandForm(request.GET if "cards" in request.GET else None)
    context = {
        "sum_form": sum_form,
        "hand_form": hand_form,
        "explanation": sum_form.cleaned_data["sum"] if sum_form.is_valid() else None,
        "solutions": hand_form.solutions() if hand_form.is_valid() else None,
        "examples": EXAMPLES,
    }
    return render(request, "coach/show_me_how.html", context)
