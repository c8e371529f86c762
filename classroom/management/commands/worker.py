from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from classroom.site.celery import app
from classroom.storage.upgrades import upgrade
from classroom.tasks.schedule import CHORES_QUEUE, CLOCKS_QUEUE


class Command(BaseCommand):
    help = "With Redis: run a Celery worker for the games' clocks, or for chores such as backups."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=[CLOCKS_QUEUE, CHORES_QUEUE])

    def handle(self, *, queue: str, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Without REDIS_URL, `start` runs its own workers.")
        upgrade()
        self.stdout.write(f"Working on {queue}.")
        self.stdout.flush()
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        app.start(["--quiet", "worker", "--pool=solo", f"--queues={queue}", f"--hostname={queue}@%h", *alone])
