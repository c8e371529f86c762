from typing import Any

from django.core.management.commands import migrate

from classroom.storage.upgrades import safely_migrating


class Command(migrate.Command):
    help = "Back up the database and bring it up to this release. `start` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        with safely_migrating():
            super().handle(*args, **options)
