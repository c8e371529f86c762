from django.urls import path

from classroom.views.classes import cards, importing, pages

urlpatterns = [
    path("classes/", pages.teacher_home, name="teacher-home"),
    path("classes/new/", pages.new_class, name="new-class"),
    path("classes/import/", importing.import_page, name="import"),
    path("classes/<int:class_id>/pupils/", pages.class_page, name="class"),
    path("classes/<int:class_id>/import/", importing.import_page, name="class-import"),
    path("classes/<int:class_id>/cards/", cards.cards, name="class-cards"),
    path("classes/<int:class_id>/cards/<int:pupil_id>/", cards.cards, name="pupil-card"),
    path("classes/<int:class_id>/cards/<int:pupil_id>/replace/", cards.replace_card, name="replace-card"),
    path("pupils/<int:pupil_id>/unlock/", cards.unlock, name="unlock-pupil"),
]
