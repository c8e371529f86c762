from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import NoReverseMatch
from django.views.decorators.http import require_POST, require_safe

from classroom.models import User


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "accounts/code.html")
    if request.user.is_teacher:
        return redirect("teacher-home")
    try:
        return redirect("pupil-home")
    except NoReverseMatch:
        return redirect("games")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")
