"""Who is using the data folder. SQLite's file locks work on every system, and die with their process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings

from classroom.data_folder import DataFolderError

LOCK = "server.lock"


@contextmanager
def holding_the_folder(*, alone: bool, otherwise: str) -> Iterator[None]:
    """Hold the folder alone or with others like us, or fail with the sentence `otherwise`."""
    with closing(sqlite3.connect(settings.DATA_FOLDER / LOCK, timeout=1, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise DataFolderError(otherwise) from error
            raise DataFolderError(f"Nutty cannot lock {settings.DATA_FOLDER / LOCK} ({error}).") from error
        yield
