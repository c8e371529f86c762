"""Celery's beat, with the schedule that the tasks declare and nothing kept on disk."""

from celery import beat

from classroom.tasks.schedule import beat_schedule


class Scheduler(beat.Scheduler):
    def setup_schedule(self) -> None:
        self.app.loader.import_default_modules()
        self.merge_inplace(beat_schedule())
