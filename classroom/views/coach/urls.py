from django.urls import path

from classroom.views.coach.show_me_how import show_me_how

urlpatterns = [path("show-me-how/", show_me_how, name="show-me-how")]
