from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from classroom.actions.sessions import sign_out_everywhere
from classroom.models import User


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "accounts/code.html")
    return redirect("teacher-home" if request.user.is_teacher else "pupil-home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and request.user.is_pupil:
        sign_out_everywhere([request.user.pk])  # Tablets are shared, and another tab may be open.
    auth.logout(request)
    return redirect("home")
