"""Translation without Django. Words are English until a host program lends its catalogue."""

from collections.abc import Callable
from gettext import NullTranslations

_singular: Callable[[str], str] = NullTranslations().gettext
_plural: Callable[[str, str, int], str] = NullTranslations().ngettext


def translate_with(singular: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    global _singular, _plural
    _singular, _plural = singular, plural


def gettext(message: str) -> str:
    return _singular(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _plural(singular, plural, count)


def gettext_noop(message: str) -> str:
    """Mark words in a table for the catalogue. Pass them to `gettext` when they are shown."""
    return message
