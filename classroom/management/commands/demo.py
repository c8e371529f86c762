from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils import timezone

from classroom import credentials
from classroom.actions import Refused, demo
from classroom.locality import as_the_school_speaks
from classroom.models import SchoolClass


class Command(BaseCommand):
    help = "Add a class of made-up pupils with a term of simulated work, and print how to sign in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--remove", action="store_true", help="take away every demo class instead")

    def handle(self, *, remove: bool, **options: Any) -> None:
        with as_the_school_speaks():
            if remove:
                self._remove()
            else:
                self._add()

    def _add(self) -> None:
        school_class, teacher, password = demo.class_with_its_own_teacher(now=timezone.now())
        self.stdout.write(f"Simulating {demo.WEEKS} weeks of lessons and practice...")
        self.stdout.flush()
        demo.fill(school_class.pk, now=timezone.now())
        pupils = list(school_class.active_pupils())
        self.stdout.write(
            f"The demo class has {len(pupils)} made-up pupils. Start Nutty, and add these to its address.\n\n"
            f"Teacher: {reverse('teacher-sign-in')}\n"
            f"  Username: {teacher.username}\n"
            f"  Password: {password}\n"
            f"  Reports: {reverse('class-report', args=[school_class.pk])}\n"
        )
        for pupil in pupils[:1]:
            self.stdout.write(
                f"Pupil: {credentials.card_path(pupil)}\n"
                f"  Or class code {school_class.code}, then {pupil.screen_name}, "
                f"then the pictures: {', '.join(credentials.pictures_of(pupil))}\n"
            )
        self.stdout.write("\nTo take it all away, run this command again with --remove.")

    def _remove(self) -> None:
        found = list(SchoolClass.objects.filter(is_demo=True))
        try:
            for school_class in found:
                demo.remove(school_class)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write("Removed the demo class." if found else "There is no demo class.")
