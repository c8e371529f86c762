"""One wait for the disk shared by many moves.

With `synchronous=FULL` each commit flushes SQLite's log while it holds the only write lock. The games'
thread commits without flushing, and a move's reply waits here instead: just as safe, and nobody queues.
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def stop_flushing_each_commit() -> None:
    """For this thread's connection. Whoever calls it must await `Flusher.flushed` before replying."""
    connection.ensure_connection()
    if getattr(connection, "unflushed", None) is not connection.connection:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA synchronous=NORMAL")
        connection.unflushed = connection.connection  # type: ignore[attr-defined]


class Flusher:
    def __init__(self, database: str) -> None:
        self._log = f"{database}-wal"
        self._thread = ThreadPoolExecutor(1, "flush")
        self._turn = asyncio.Lock()
        self._asked = self._done = 0

    async def flushed(self) -> None:
        """Returns once all that was committed before the call is on the disk."""
        self._asked = ticket = self._asked + 1
        async with self._turn:
            if self._done < ticket:
                covered = self._asked
                await asyncio.get_running_loop().run_in_executor(self._thread, self._flush)
                self._done = covered

    def _flush(self) -> None:
        # SQLite keeps no lock on this file, so opening and closing it disturbs none.
        log = os.open(self._log, os.O_RDWR)
        try:
            getattr(os, "fdatasync", os.fsync)(log)
        finally:
            os.close(log)
