from django.urls import path

from classroom.views.accounts import home

urlpatterns = [
    path("", home.home, name="home"),
    path("teacher/", home.home, name="teacher-sign-in"),
]
