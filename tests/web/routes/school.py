from datetime import timedelta

from django.utils import timezone

from classroom import credentials
from classroom.actions import teachers
from classroom.models import Invitation
from tests.web.routes import ANYONE, CLASS_TEACHERS, TEACHERS, Route


def the_class(cast):
    return [cast.school_class.pk]


def the_pupil(cast):
    return [cast.pupil.pk]


def both(cast):
    return [cast.school_class.pk, cast.pupil.pk]


def an_invitation():
    return Invitation.objects.create(name="Mr Ash", expires_at=timezone.now() + timedelta(days=1))


def invitation_token(cast):
    return [teachers.invitation_link(an_invitation()).split("/")[-2]]


NOBODY = frozenset()

ROUTES = [
    Route("home", ANYONE),
    Route("sign-out", ANYONE, method="post"),
    Route("enter-code", ANYONE, method="post", data=lambda cast: {"code": cast.school_class.code}),
    Route("join", ANYONE, lambda cast: [cast.school_class.code]),
    # Without the class code, whoever they are.
    Route("names", NOBODY),
    Route("pictures", NOBODY, the_pupil),
    Route("pupil-password", ANYONE),
    Route("card", ANYONE, lambda cast: [cast.pupil.pk, credentials.card_token(cast.pupil)]),
    Route("teacher-sign-in", ANYONE),
    Route("first-teacher", NOBODY, lambda cast: ["guess"]),
    Route("invitation", ANYONE, invitation_token),
    Route("account", TEACHERS),
    Route("teacher-home", TEACHERS),
    Route("new-class", TEACHERS),
    Route("import", TEACHERS),
    Route("class", CLASS_TEACHERS, the_class),
    Route("class-import", CLASS_TEACHERS, the_class),
    Route("class-cards", CLASS_TEACHERS, the_class),
    Route("pupil-card", CLASS_TEACHERS, both),
    Route("replace-card", CLASS_TEACHERS, both, "post"),
    Route("unlock-pupil", CLASS_TEACHERS, the_pupil, "post"),
]
