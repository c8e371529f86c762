from django.urls import path

from classroom.views.practice import class_page, home, one_child, practise, rounds, sitting, worksheets

urlpatterns = [
    path("me/", home.pupil_home, name="pupil-home"),
    path("practise/", practise.practise, name="practise"),
    path("rounds/<id:round_id>/sit/", sitting.sit, name="sit-round"),
    path("rounds/<id:round_id>/", rounds.show, name="round"),
    path("rounds/<id:round_id>/edit/", rounds.edit, name="edit-round"),
    path("rounds/<id:round_id>/cancel/", rounds.cancel, name="cancel-round"),
    path("rounds/<id:round_id>/close/", rounds.close, name="close-round"),
    path("rounds/<id:round_id>/reopen/", rounds.reopen, name="reopen-round"),
    path("rounds/<id:round_id>/worksheet/", worksheets.for_round, name="round-worksheet"),
    path("classes/<id:class_id>/rounds/", class_page.class_rounds, name="class-rounds"),
    path("classes/<id:class_id>/rounds/new/", rounds.set_round, name="set-round"),
    path("classes/<id:class_id>/pin/", class_page.pin, name="pin"),
    path("classes/<id:class_id>/unpin/", class_page.unpin, name="unpin"),
    path("classes/<id:class_id>/weekly-target/", class_page.weekly_target, name="weekly-target"),
    path("classes/<id:class_id>/worksheet/", worksheets.for_class, name="worksheet"),
    path("classes/<id:class_id>/hand-over/", one_child.hand_over, name="hand-over"),
    path("one-child/", one_child.start, name="one-child"),
    path("holidays/", class_page.holidays, name="holidays"),
    path("holidays/<id:holiday_id>/remove/", class_page.remove_holiday, name="remove-holiday"),
]
