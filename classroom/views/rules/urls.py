from django.urls import path

from classroom.views.rules import gogo

urlpatterns = [
    path("rules/nuts-a-gogo/", gogo.rules, name="rules-gogo"),
]
