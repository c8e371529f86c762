from django.urls import path

from classroom.views.rules import gogo, nines

urlpatterns = [
    path("rules/nutty-nines/", nines.rules, name="rules-nines"),
    path("rules/nuts-a-gogo/", gogo.rules, name="rules-gogo"),
]
