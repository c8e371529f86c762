"""Telling a lesson's open pages that it has changed."""

from collections.abc import Iterable

from classroom import live
from classroom.models import Lesson


def tell_teacher(lesson_id: int) -> None:
    """The console and the projector."""
    live.notify("lesson", lesson_id)


def send_on(pupil_ids: Iterable[int]) -> None:
    """These pupils may belong on another page now."""
    for pupil_id in pupil_ids:
        live.notify("follow", pupil_id)


def tell_pupils(lesson: Lesson, pupil_ids: Iterable[int]) -> None:
    """And their teacher."""
    send_on(pupil_ids)
    tell_teacher(lesson.pk)


def tell_everybody(lesson: Lesson) -> None:
    audience = set(lesson.attendances.values_list("pupil", flat=True))
    if not lesson.is_rehearsal:
        audience.update(lesson.school_class.enrolments.values_list("pupil", flat=True))
    tell_pupils(lesson, audience)
