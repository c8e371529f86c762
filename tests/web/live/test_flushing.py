import asyncio
import os
import threading

from classroom.site.sqlite.flushing import Flusher


def test_moves_share_a_flush_but_never_one_that_began_before_they_were_stored(tmp_path, monkeypatch):
    (tmp_path / "db-wal").touch()
    began, may_end, flushes = threading.Event(), threading.Event(), []

    def slow_disk(file):
        began.set()
        may_end.wait(20)
        flushes.append(file)

    monkeypatch.setattr(os, "fdatasync", slow_disk, raising=False)

    async def reply(flusher):
        await flusher.flushed()
        return len(flushes)

    async def play():
        flusher = Flusher(tmp_path / "db")
        first = asyncio.create_task(reply(flusher))
        await asyncio.to_thread(began.wait)
        later = [asyncio.create_task(reply(flusher)) for _ in range(5)]
        await asyncio.sleep(0)
        may_end.set()
        await first
        return await asyncio.gather(*later)

    assert asyncio.run(play()) == [2] * 5
