import os
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connections

from classroom.data_folder import DATABASE, stored_secret_key
from classroom.storage import databases
from classroom.storage.locks import holding_the_folder
from classroom.storage.upgrades import upgrade


class Command(BaseCommand):
    help = "Copy the data folder's SQLite database into the empty PostgreSQL database at DATABASE_URL."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        target, path = connections["default"], settings.DATA_FOLDER / DATABASE
        if target.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that the data should move to.")
        if not path.exists():
            raise CommandError(f"There is no database in {settings.DATA_FOLDER}, so check NUTTY_DATA.")
        old_key = stored_secret_key(settings.DATA_FOLDER)
        if old_key and os.environ.get("NUTTY_SECRET_KEY", old_key) != old_key:
            raise CommandError("Pupils could not sign in with a new key, so unset NUTTY_SECRET_KEY.")
        if databases.has_accounts(target):
            raise CommandError(
                "The database at DATABASE_URL already has accounts, so nothing has been moved."
            )
        running = "Nutty is running, and work done from now on would be left behind, so stop it first."
        with (
            holding_the_folder(alone=True, otherwise=running),
            databases.opened(databases.sqlite_file(path)) as source,
        ):
            rows = databases.copy(source, target)
        upgrade()
        self.stdout.write(
            f"Copied {rows} rows. {path} is unchanged: delete it once you have checked the move."
        )
