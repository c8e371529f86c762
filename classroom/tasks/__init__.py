"""Background work. Celery imports every module here; `schedule.every` makes a task periodic."""
