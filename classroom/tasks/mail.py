from celery import shared_task
from django.core.mail import send_mail
from django.utils.translation import gettext as _

from classroom.actions import teachers
from classroom.addresses import pupil_address
from classroom.locality import as_the_school_speaks


@shared_task
def send_reset_link(name: str) -> None:
    """A task, so that neither a slow mail server nor the time taken says whether the account exists."""
    teacher = teachers.teacher_called(name)
    if teacher is None or not teacher.email:
        return
    # Never the request's own Host header, which whoever asked can choose.
    link = pupil_address() + teachers.reset_link(teacher, by=None)
    with as_the_school_speaks():
        words = _("Open this link to choose a new password for %(username)s. It works once, for three days.")
        unasked = _("If you did not ask for this, do nothing. Your password has not changed.")
        body = "\n\n".join([words % {"username": teacher.username}, link, unasked])
        send_mail(_("Your Nutty password"), body, None, [teacher.email])
