"""Erasing pupils and classes for good.

A name is stored only in the pupil's own row, and all else points at that row and goes with it. A game's
snapshot and log know only seats: a shared game stays whole for classmates, with nobody in that seat.

One short transaction takes away the names and every way in. A job then deletes the rest in steps.
"""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from classroom.actions import audit, in_steps, jobs, merging, one_child, pupils, school_year
from classroom.actions.homework import setting
from classroom.actions.lessons import work
from classroom.actions.screen_names import tell_apart
from classroom.activities import registry
from classroom.data_folder import BACKUPS
from classroom.models import Deed, Enrolment, Job, SchoolClass, Seat, Table, User
from classroom.storage import journal
from classroom.storage.backups import KEPT, back_up


def erase_pupil(pupil: User, *, by: User | None, now: datetime) -> None:
    jobs.carry_out(begin_with_pupil(pupil, by=by, now=now), finish)


def erase_class(school_class: SchoolClass, *, by: User | None, now: datetime) -> None:
    jobs.carry_out(begin_with_class(school_class, by=by, now=now), finish)


def begin_with_pupil(pupil: User, *, by: User | None, now: datetime) -> Job:
    total = in_steps.count(User.objects.filter(pk=pupil.pk))
    with transaction.atomic():
        pupils.send_away(pupil, now=now)
        _take_away([pupil], now)
        audit.log(Deed.ERASED_PUPILS, by=by, how_many=1)
        return Job.objects.create(kind=Job.Kind.ERASE, by=by, total=total, details={"pupils": [pupil.pk]})


def begin_with_class(school_class: SchoolClass, *, by: User | None, now: datetime) -> Job:
    """Pupils who are in another class too stay, with all their work."""
    row = SchoolClass.objects.filter(pk=school_class.pk)
    total = in_steps.count(row) + in_steps.count(only_in(school_class))
    # Counting open homework is too slow for a transaction.
    setting.wind_up([school_class], now=now)
    with transaction.atomic():
        school_year.wind_up(school_class, now=now)
        leavers = list(only_in(school_class))
        _take_away(leavers, now)
        linked = Enrolment.objects.filter(pupil__classes=school_class).values_list("school_class", flat=True)
        class_ids = set(linked)
        school_class.enrolments.all().delete()
        school_class.teachings.all().delete()
        row.update(name="", archived_at=now)
        tell_apart(class_ids)
        audit.log(Deed.ERASED_CLASS, by=by, how_many=len(leavers))
        details = {"pupils": [pupil.pk for pupil in leavers], "class": school_class.pk}
        return Job.objects.create(kind=Job.Kind.ERASE, by=by, total=total, details=details)


def only_in(school_class: SchoolClass) -> QuerySet[User]:
    elsewhere = Enrolment.objects.exclude(school_class=school_class)
    return school_class.pupils.exclude(pk__in=elsewhere.values("pupil"))


def _take_away(leavers: Sequence[User], now: datetime) -> None:
    enrolments = Enrolment.objects.filter(pupil__in=leavers)
    class_ids = set(enrolments.values_list("school_class", flat=True))
    one_child.take_names_off_classes(leavers)
    enrolments.delete()
    pupils.make_nobody([pupil.pk for pupil in leavers], now=now)
    # "Jack Si" would still say something about the other Jack.
    tell_apart(class_ids)


def finish(job: Job, report: in_steps.Report) -> None:
    jobs.forget_files()
    classes = SchoolClass.objects.filter(pk=job.details.get("class"))
    for school_class in classes:
        for upkeep in registry.upkeeps():
            upkeep.erase_class(school_class)
    # A merge that has stopped leaves some of a pupil's work under their other record.
    merges = merging.merges_into(job.details["pupils"])
    duplicates = [merge.details["duplicate"] for merge in merges if not merge.finished_at]
    for pupil in User.objects.filter(pk__in=[*duplicates, *job.details["pupils"]]).order_by("pk"):
        _erase(pupil, report)
    in_steps.delete(Job.objects.filter(pk__in=[merge.pk for merge in merges]))
    in_steps.delete(classes, report)
    journal.empty()


def _erase(pupil: User, report: in_steps.Report) -> None:
    running = list(pupil.attendances.filter(lesson__ended_at=None).values_list("lesson", flat=True))
    # One of a whole class has been signed out, but may have left a game against bots.
    in_steps.step(lambda: pupils.send_away(pupil, now=timezone.now()))
    for upkeep in registry.upkeeps():
        upkeep.erase_pupil(pupil)
    in_steps.update(pupil.seats.exclude(partner=None), {"user": F("partner"), "partner": None})
    in_steps.delete(_played_alone(pupil), report)
    in_steps.delete(User.objects.filter(pk=pupil.pk), report)
    in_steps.step(lambda: work.recount(running))


def _played_alone(pupil: User) -> QuerySet[Table]:
    sat_at = pupil.seats.values("table")
    with_others = Seat.objects.filter(table__in=sat_at).exclude(user=pupil).values("table")
    return Table.objects.filter(pk__in=sat_at).exclude(pk__in=with_others)


def renew_backups(*, by: User) -> None:
    """The server's own backups still hold whoever was erased. The new one is made before any is removed."""
    folder = settings.DATA_FOLDER / BACKUPS
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    newest = folder / f"daily-{timezone.localdate()}.zip"
    back_up(newest)
    for kind in KEPT:
        for old in set(folder.glob(f"{kind}-*.zip")) - {newest}:
            old.unlink()
    audit.log(Deed.RENEWED_BACKUPS, by=by)
