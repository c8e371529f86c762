from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from classroom.storage.backups import restore


class Command(BaseCommand):
    help = "Bring back a backup. Whatever it replaces is backed up first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `backup`, or one from the backups folder")

    def handle(self, *, file: Path, **options: Any) -> None:
        replaced = restore(file)
        self.stdout.write(f"Restored {file}.")
        if replaced:
            self.stdout.write(f"What was there before is in {replaced}.")
