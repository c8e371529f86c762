"""Two records of one child become one.

One short transaction hands over the classes and IDs. A job then hands over the work in steps.
"""

from collections.abc import Container
from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from classroom import live
from classroom.actions import Refused, audit, in_steps, jobs, practice, pupils
from classroom.actions.homework import results
from classroom.actions.importing.ids import add_id
from classroom.actions.screen_names import tell_apart
from classroom.activities import registry
from classroom.models import Deed, Job, KeepApart, Pack, Progress, User
from classroom.models.relations import links_to_people, rows_linked


def merge(duplicate: User, *, into: User, by: User, now: datetime) -> None:
    """`into` keeps their name, card and settings, and gains the duplicate's classes and work."""
    jobs.carry_out(begin(duplicate, into=into, by=by, now=now), finish)


def begin(duplicate: User, *, into: User, by: User, now: datetime) -> Job:
    total = in_steps.count(User.objects.filter(pk=duplicate.pk))
    total += duplicate.attempts.count() + into.attempts.count()
    with transaction.atomic():
        refuse_if_merging(duplicate, into, now=now)
        pupils.send_away(duplicate, now=now)
        _merge_kept_apart(duplicate, into)
        in_steps.update(duplicate.enrolments.all(), {"pupil": into})
        in_steps.update(duplicate.other_ids.all(), {"pupil": into})
        add_id(into, duplicate.roster_id)
        if duplicate.is_active:
            User.objects.filter(pk=into.pk).update(is_active=True, archived_at=None)
        pupils.make_nobody([duplicate.pk], now=now)
        tell_apart(pupils.class_ids_of(into))
        audit.log(Deed.MERGED, by=by, person=into)
        details = {"duplicate": duplicate.pk, "into": into.pk}
        return Job.objects.create(kind=Job.Kind.MERGE, by=by, total=total, details=details)


def merges_into(pupil_ids: Container[int]) -> list[Job]:
    return [job for job in Job.objects.filter(kind=Job.Kind.MERGE) if job.details["into"] in pupil_ids]


def refuse_if_merging(*records: User, now: datetime) -> None:
    """Work that is still on its way to a record would be missing from its export, and lost if it went."""
    theirs = [job.pk for job in merges_into({record.pk for record in records}) if not job.finished_at]
    if jobs.given_up(now).filter(pk__in=theirs).exists():
        raise Refused(
            _("An earlier merge stopped part of the way. An administrator can finish it from Your classes.")
        )
    if theirs:
        raise Refused(_("This pupil’s work is still being merged. Try again in a few minutes."))


def finish(job: Job, report: in_steps.Report) -> None:
    """If `into` has been erased in the meantime, the duplicate's work goes too."""
    leaving = User.objects.filter(pk=job.details["duplicate"])
    duplicate, into = leaving.first(), User.objects.filter(pk=job.details["into"]).first()
    if duplicate and into:
        _hand_over(duplicate, into, report)
    in_steps.delete(leaving)
    if into:
        _read_again(into, report)


def _hand_over(duplicate: User, into: User, report: in_steps.Report) -> None:
    """Where there can be only one row and both have one, the duplicate's is dropped."""
    for upkeep in registry.upkeeps():
        upkeep.merge(duplicate, into)
    in_steps.step(lambda: results.keep_the_better(duplicate, into))
    in_steps.delete(Pack.objects.filter(pupil=duplicate), report)
    for link in links_to_people():
        in_steps.update(rows_linked(link, duplicate), {link.name: into}, report)


def _read_again(pupil: User, report: in_steps.Report) -> None:
    """Left to the pupil's next question, years of work would be read while other children's moves waited."""
    fresh = Progress(pupil=pupil)
    for rows in live.giving_way(fresh.read_in_parts()):
        report(rows)

    def store() -> None:
        practice.work_changed([pupil.pk])
        Progress.objects.get_or_create(pupil=pupil)
        Progress.objects.filter(pupil=pupil).update(mastery_json=fresh.mastery_json, read_to=fresh.read_to)

    in_steps.step(store)


def losses(duplicate: User, *, into: User) -> list[str]:
    """The results that merging would drop, in words."""
    return [words for upkeep in registry.upkeeps() for words in upkeep.losses_in_merging(duplicate, into)]


def _merge_kept_apart(duplicate: User, into: User) -> None:
    """A pair is stored with the lower id first, so it cannot simply change hands."""
    for pair in KeepApart.objects.filter(Q(first=duplicate) | Q(second=duplicate)):
        other = pair.second_id if pair.first_id == duplicate.pk else pair.first_id
        if other != into.pk:
            first, second = sorted([other, into.pk])
            KeepApart.objects.get_or_create(
                school_class_id=pair.school_class_id, first_id=first, second_id=second
            )
        pair.delete()
