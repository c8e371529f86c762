from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's own, with the options that keep a catalogue's diffs small, and compiling what it gathers."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            no_location=True,
            no_obsolete=True,
            no_wrap=True,
            ignore_patterns=["tests", "docs", "dist", "node_modules"],
        )
