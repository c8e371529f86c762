from django.urls import path

from classroom.views.accounts import home, pupils, teachers

urlpatterns = [
    path("", home.home, name="home"),
    path("sign-out/", home.sign_out, name="sign-out"),
    path("join/", pupils.join, name="enter-code"),
    path("join/<slug:code>/", pupils.join, name="join"),
    path("names/", pupils.names, name="names"),
    path("names/<int:pupil_id>/", pupils.pictures, name="pictures"),
    path("password/", pupils.password, name="pupil-password"),
    path("card/<int:pupil_id>/<slug:token>/", pupils.card, name="card"),
    path("teacher/", teachers.sign_in, name="teacher-sign-in"),
    path("teacher/first/<slug:token>/", teachers.first_teacher, name="first-teacher"),
    path("teacher/invited/<str:token>/", teachers.invitation, name="invitation"),
    path("account/", teachers.account, name="account"),
]
