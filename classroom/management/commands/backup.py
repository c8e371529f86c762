from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from classroom.storage.backups import back_up


class Command(BaseCommand):
    help = "Save everything that Nutty stores in one file. Safe while Nutty is running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as nutty.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        is_missing = connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
        if is_missing or not connection.introspection.table_names():
            raise CommandError(f"There is nothing to back up in {settings.DATA_FOLDER}, so check NUTTY_DATA.")
        back_up(file)
        self.stdout.write(f"Saved {file}. It holds pupils' names and work, so keep it somewhere private.")
