from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from classroom.site.celery import app


class Command(BaseCommand):
    help = "With Redis: run Celery's beat, which hands periodic tasks to the workers."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Without REDIS_URL, `start` runs its own beat.")
        app.start(["--quiet", "beat"])
