from django.urls import path

from classroom.views.classes import cards, importing, keeping, pages, pupils

urlpatterns = [
    path("classes/", pages.teacher_home, name="teacher-home"),
    path("classes/new/", pages.new_class, name="new-class"),
    path("classes/import/", importing.import_page, name="import"),
    path("classes/<int:class_id>/pupils/", pages.class_page, name="class"),
    path("classes/<int:class_id>/import/", importing.import_page, name="class-import"),
    path("classes/<int:class_id>/cards/", cards.cards, name="class-cards"),
    path("classes/<int:class_id>/cards/<int:pupil_id>/", cards.cards, name="pupil-card"),
    path("classes/<int:class_id>/cards/<int:pupil_id>/replace/", cards.replace_card, name="replace-card"),
    path("classes/<int:class_id>/settings/", keeping.class_settings, name="class-settings"),
    path("classes/<int:class_id>/code/", keeping.change_code, name="change-class-code"),
    path("classes/<int:class_id>/teachers/", keeping.teachers, name="class-teachers"),
    path(
        "classes/<int:class_id>/teachers/<int:teacher_id>/remove/",
        keeping.remove_teacher,
        name="remove-class-teacher",
    ),
    path("classes/<int:class_id>/groups/new/", keeping.group, name="new-group"),
    path("classes/<int:class_id>/groups/<int:group_id>/", keeping.group, name="group"),
    path("classes/<int:class_id>/groups/<int:group_id>/remove/", keeping.remove_group, name="remove-group"),
    path("classes/<int:class_id>/move-up/", keeping.move_up, name="move-class-up"),
    path("classes/<int:class_id>/archive/", keeping.archive, name="archive-class"),
    path("classes/<int:class_id>/restore/", keeping.restore, name="restore-class"),
    path("classes/<int:class_id>/erase/", keeping.erase, name="erase-class"),
    path("pupils/<int:pupil_id>/", pupils.pupil_page, name="pupil"),
    path("pupils/<int:pupil_id>/archive/", pupils.archive, name="archive-pupil"),
    path("pupils/<int:pupil_id>/restore/", pupils.restore, name="restore-pupil"),
    path("pupils/<int:pupil_id>/merge/", pupils.merge, name="merge-pupil"),
    path("pupils/<int:pupil_id>/export/", pupils.export, name="export-pupil"),
    path("pupils/<int:pupil_id>/erase/", pupils.erase, name="erase-pupil"),
    path("pupils/<int:pupil_id>/unlock/", cards.unlock, name="unlock-pupil"),
]
