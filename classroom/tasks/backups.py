from classroom.storage.backups import keep_backup
from classroom.tasks.schedule import HOUR, every


@every(seconds=HOUR)
def back_up_daily() -> None:
    """Does nothing once today has a backup. Looking every hour also retries one that failed."""
    keep_backup("daily")
