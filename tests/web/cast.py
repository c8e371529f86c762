"""One small school for web tests. Everybody in it is made up."""

from dataclasses import dataclass
from itertools import count

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from classroom.models import SchoolClass, Teaching, User

_numbers = count(1)


def make_user(role, name, **fields):
    given, _, family = name.partition(" ")
    defaults = {"username": f"{given.lower()}{next(_numbers)}", "screen_name": given}
    return User.objects.create(role=role, given_name=given, family_name=family, **defaults | fields)


def make_teacher(name, **fields):
    return make_user(User.Role.TEACHER, name, **fields)


def make_pupil(school_class, name, **fields):
    pupil = make_user(User.Role.PUPIL, name, **fields)
    school_class.pupils.add(pupil)
    return pupil


def make_pupils(school_class, how_many):
    return [make_pupil(school_class, f"Pupil{next(_numbers)}") for _ in range(how_many)]


def make_class(name, teacher, **fields):
    school_class = SchoolClass.objects.create(name=name, **fields)
    Teaching.objects.create(school_class=school_class, teacher=teacher)
    return school_class


def signed_in(user, **options):
    client = Client(**options)
    if user:
        client.force_login(User.objects.get(pk=user.pk))
    return client


def queries_for(client, address):
    """How many queries a page makes, leaving out the school's settings, which are read now and then."""
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    return sum('FROM "classroom_school"' not in query["sql"] for query in queries)


@dataclass
class Cast:
    administrator: User
    teacher: User
    other_teacher: User
    school_class: SchoolClass
    other_class: SchoolClass
    pupil: User
    classmate: User
    other_pupil: User


def make_cast():
    teacher, other_teacher = make_teacher("Tara Oak"), make_teacher("Omar Elm")
    school_class, other_class = make_class("3A", teacher, year=3), make_class("4B", other_teacher, year=4)
    return Cast(
        administrator=make_teacher("Ada Ash", is_administrator=True),
        teacher=teacher,
        other_teacher=other_teacher,
        school_class=school_class,
        other_class=other_class,
        pupil=make_pupil(school_class, "Ava Reed"),
        classmate=make_pupil(school_class, "Ben Moss"),
        other_pupil=make_pupil(other_class, "Zoe Fern"),
    )
