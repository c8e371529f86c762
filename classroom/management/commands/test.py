import subprocess
import sys

from django.core.management.base import BaseCommand

from classroom.release import CHECKOUT, is_checkout


class Command(BaseCommand):
    help = "Run the tests. Any arguments go to pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        if not is_checkout():
            sys.exit("The tests come with Nutty's source, so run `python manage.py test` in a checkout.")
        sys.exit(subprocess.call([sys.executable, "-m", "pytest", *argv[2:]], cwd=CHECKOUT))
