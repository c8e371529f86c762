import shutil
from contextlib import chdir
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import to_locale


class Command(BaseCommand):
    help = "For developers: gather the source's words into each language's catalogue, and compile it."

    def handle(self, *args: Any, **options: Any) -> None:
        source = settings.APP_FOLDER.parent
        if not (source / "manage.py").exists():
            raise CommandError("This copy of Nutty is installed. Translate in a clone of its repository.")
        if not shutil.which("xgettext"):
            raise CommandError("Translating needs the GNU gettext tools. Install them, and try again.")
        languages = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        with chdir(source):
            # Without line numbers or wrapping, a diff shows only the words that changed.
            call_command(
                "makemessages",
                locale=list(map(to_locale, languages)),
                ignore_patterns=["tests", "docs", "dist", "node_modules"],
                no_location=True,
                no_obsolete=True,
                no_wrap=True,
                verbosity=options["verbosity"],
            )
        # From the repository's root it would compile every catalogue in .venv too.
        with chdir(settings.APP_FOLDER):
            call_command("compilemessages", verbosity=options["verbosity"])
