"""This process's open streams, and the rooms that they watch. It all runs on the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from classroom.live import notifying, presence
from classroom.live.rooms import Address, Drawn, Room, draw

logger = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 1.0
# With many lessons at once, consoles and projectors are drawn less often, so that moves are not slowed.
SHARE_FOR_OVERVIEWS = 0.12

# Games have threads of their own, so that a console or a sign-in never holds up a move.
# SQLite takes one writer at a time, so more threads would only wait for each other.
_game_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 3, "live-games")
_other_thread = ThreadPoolExecutor(1, "live")


async def off_loop(work: Callable[[], T], *, urgent: bool = False) -> T:
    def run() -> T:
        try:
            return work()
        except DatabaseError:
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_game_threads if urgent else _other_thread, run)


class Watcher:
    """One open stream. It holds only the newest unsent drawing of each region, however slow its reader."""

    def __init__(self, user_id: int, addresses: Sequence[Address]) -> None:
        self.user_id = user_id
        self.addresses = addresses
        self.woken = asyncio.Event()
        self.needs_recheck = False
        self._digests: dict[str, str] = {}
        self._unsent: dict[str, Drawn] = {}

    def offer(self, regions: dict[str, Drawn]) -> None:
        for name, drawn in regions.items():
            if self._digests.get(name) != drawn.digest:
                self._digests[name] = drawn.digest
                self._unsent[name] = drawn
                self.woken.set()

    def take(self) -> dict[str, Drawn]:
        unsent, self._unsent = self._unsent, {}
        return unsent

    def ask_to_recheck(self) -> None:
        self.needs_recheck = True
        self.woken.set()


class _Ration:
    """Runs work one piece at a time, resting between pieces so as to use only a share of a processor."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._queue = asyncio.Lock()
        self._rested_at = 0.0

    async def in_turn(self, work: Callable[[], T]) -> T:
        async with self._queue:
            await asyncio.sleep(self._rested_at - time.monotonic())
            return await off_loop(partial(self._timed, work))

    def _timed(self, work: Callable[[], T]) -> T:
        began, used_before = time.monotonic(), time.thread_time()
        result = work()
        self._rested_at = began + (time.thread_time() - used_before) / self._share
        return result


class _OpenRoom:
    """Draws a room whenever it is stale. Notices that arrive meanwhile make one more drawing, not many."""

    def __init__(self, room: Room, key: int, overviews: _Ration) -> None:
        self._overviews = overviews
        self.audience: set[tuple[Watcher, int]] = set()
        self.stale = asyncio.Event()
        self.task = asyncio.create_task(self._keep_drawing(room, key))

    async def _keep_drawing(self, room: Room, key: int) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(room.refresh_seconds):
                    await self.stale.wait()
            self.stale.clear()
            try:
                await self._draw(room, key)
            except Exception:
                logger.exception("Could not draw a %s room.", room.kind)
                for watcher, _ in self.audience:
                    watcher.ask_to_recheck()
                await asyncio.sleep(RETRY_SECONDS)
                self.stale.set()
            if room.rest_seconds:
                await asyncio.sleep(room.rest_seconds)

    async def _draw(self, room: Room, key: int) -> None:
        parts = {part for _, part in self.audience}
        work = partial(draw, room, key, parts)
        drawing = await (
            self._overviews.in_turn(work) if room.rest_seconds else off_loop(work, urgent=room.draws_values)
        )
        for watcher, part in self.audience:
            watcher.offer(drawing.get(part, {}))


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, dict[str, _OpenRoom]] = defaultdict(dict)
        self._watchers: dict[int, set[Watcher]] = defaultdict(set)
        self._overviews = _Ration(SHARE_FOR_OVERVIEWS)
        loop = asyncio.get_running_loop()
        notifying.listeners[:] = [
            lambda notice: loop.is_closed() or loop.call_soon_threadsafe(self.hear, notice)
        ]
        self._tasks = [asyncio.create_task(self._keep_marking_presence())]
        if settings.REDIS_URL:
            self._tasks.append(asyncio.create_task(notifying.relay_from_redis(self.hear, self._catch_up)))

    def streams_of(self, user_id: int) -> int:
        return len(self._watchers.get(user_id, ()))

    def join(self, watcher: Watcher) -> None:
        self._watchers[watcher.user_id].add(watcher)
        for address in watcher.addresses:
            rooms = self._rooms[_topic(address)]
            if address.kind not in rooms:
                rooms[address.kind] = _OpenRoom(address.room, address.key, self._overviews)
            rooms[address.kind].audience.add((watcher, address.part))
            rooms[address.kind].stale.set()

    def leave(self, watcher: Watcher) -> None:
        self._watchers[watcher.user_id].discard(watcher)
        if not self._watchers[watcher.user_id]:
            del self._watchers[watcher.user_id]
        for address in watcher.addresses:
            rooms = self._rooms[_topic(address)]
            rooms[address.kind].audience.discard((watcher, address.part))
            if not rooms[address.kind].audience:
                rooms.pop(address.kind).task.cancel()
            if not rooms:
                del self._rooms[_topic(address)]

    def hear(self, notice: str) -> None:
        topic, _, key = notice.partition(":")
        if topic == notifying.VIEWER:
            for watcher in self._watchers.get(int(key), ()):
                watcher.ask_to_recheck()
        for room in self._rooms.get(notice, {}).values():
            room.stale.set()

    def _catch_up(self) -> None:
        for notice in [*self._rooms, *(f"{notifying.VIEWER}:{user_id}" for user_id in self._watchers)]:
            self.hear(notice)

    async def _keep_marking_presence(self) -> None:
        while True:
            await asyncio.sleep(presence.SEEN_EVERY_SECONDS)
            await mark_present(list(self._watchers))


async def mark_present(user_ids: list[int]) -> None:
    try:
        await off_loop(lambda: presence.mark_seen(user_ids))
    except Exception:
        logger.warning("Could not note who is online.")


def _topic(address: Address) -> str:
    return f"{address.room.topic or address.kind}:{address.key}"
