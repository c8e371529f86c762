from django.apps import AppConfig
from django.utils.translation import gettext, ngettext

from nutty import words


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        words.translate_with(gettext, ngettext)
