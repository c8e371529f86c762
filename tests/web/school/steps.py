"""What a teacher or a pupil does, as requests."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom import credentials
from classroom.models import Attempt, User
from tests.web.cast import signed_in


def post(user, route, *arguments, **data):
    return signed_in(user).post(reverse(route, args=arguments), data)


def get(user, route, *arguments):
    return signed_in(user).get(reverse(route, args=arguments))


def _send_list(teacher, school_class, source, **fields):
    listed = {"names": source} if isinstance(source, str) else {"file": SimpleUploadedFile("list", source)}
    route = ("class-import", school_class.pk) if school_class else ("import",)
    return post(teacher, *route, **listed, **fields)


def preview(teacher, school_class, source):
    return _send_list(teacher, school_class, source)


def import_list(teacher, school_class, source, answers=None):
    fingerprint = preview(teacher, school_class, source).context["fingerprint"]
    return _send_list(teacher, school_class, source, previewed=fingerprint, confirm="yes", **answers or {})


def at_the_names(school_class, **options):
    device = Client(**options)
    device.post(reverse("enter-code"), {"code": school_class.code})
    return device


def tap(device, pupil, *, right=True):
    pictures = credentials.pictures_of(pupil)
    return device.post(
        reverse("pictures", args=[pupil.pk]), {"picture": pictures if right else pictures[::-1]}
    )


def scanned(pupil):
    device = Client()
    device.get(credentials.card_path(pupil))
    return device


def who_is_on(device):
    user = device.get(reverse("home")).wsgi_request.user
    return User.objects.get(pk=user.pk) if user.is_authenticated else None


def do_a_sum(pupil, at=None, **fields):
    at = at or timezone.now()
    answer = {"sum": "7 × 8", "claimed": "56", "value": "56", "outcome": "right", "skill": "multiply"}
    return Attempt.objects.create(
        pupil=pupil, activity="practice", at=at, day=at.date(), seconds=2, **answer, **fields
    )


def whole_database():
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows += sorted(map(repr, cursor.fetchall()))
    return "\n".join(rows)


def names_in(school_class):
    return sorted(pupil.full_name for pupil in school_class.active_pupils())
