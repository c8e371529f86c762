"""This process's open streams, and the rooms that they watch. They live on the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, ClassVar, TypeVar

from django.conf import settings
from django.db import connection

from classroom.live import notifying, presence, rooms
from classroom.live.games_thread import GamesThread, Work, reconnecting
from classroom.live.rooms import Address, Drawing, Room, Source
from classroom.live.watcher import Watcher
from classroom.locality import as_the_school_speaks

logger = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 1.0
SLICE_SECONDS = 0.005
GOLDEN_RATIO = 1.618034
# So that dealing a dozen games holds up no console.
WRITES_CAN_WAIT = 1.0


class _OpenRoom:
    """Draws a room whenever it is stale. Notices that arrive meanwhile make one more drawing, not many."""

    def __init__(self, hub: "Hub", room: Room, key: int) -> None:
        self._hub, self.room, self.key = hub, room, key
        # Replaced and never changed, because other threads read it.
        self.audience: frozenset[tuple[Watcher, Address]] = frozenset()
        self._easel = rooms.Easel(room)
        self.stale = asyncio.Event()
        self._tasks = [asyncio.create_task(self._keep_drawing())]
        if room.refresh_seconds:
            self._tasks.append(asyncio.create_task(self._keep_looking(room.refresh_seconds)))

    def close(self) -> None:
        # A cancelled task keeps its traceback, and so this room. The collector would be minutes in coming.
        while self._tasks:
            self._tasks.pop().cancel()

    def draw(self, source: Source) -> Drawing:
        return self._easel.draw(source({address.part for _, address in self.audience}))

    def deliver(self, drawing: Drawing | None) -> None:
        if drawing is None:
            self.stale.set()
            return
        for watcher, address in self.audience:
            if address.part in drawing:
                watcher.offer(address, drawing[address.part])

    async def _keep_looking(self, every: float) -> None:
        """Each key has its own moment, so that a school's consoles do not all come at once."""
        await asyncio.sleep((every * self.key * GOLDEN_RATIO - time.monotonic()) % every)
        while True:
            self.stale.set()
            await asyncio.sleep(every)

    async def _keep_drawing(self) -> None:
        while True:
            await self.stale.wait()
            self.stale.clear()
            try:
                await self._refresh()
            except Exception:
                logger.exception("Could not draw a %s room.", self.room.kind)
                for watcher, _ in self.audience:
                    watcher.ask_to_recheck()
                await asyncio.sleep(RETRY_SECONDS)
                self.stale.set()
            if self.room.rest_seconds:
                await asyncio.sleep(self.room.rest_seconds)

    async def _refresh(self) -> None:
        if self.room.read_many:
            await self._hub.games.submit(self._hub.draw_together, self)
        elif self.room.rest_seconds and connection.vendor == "sqlite":
            # Its driver gives up the interpreter at every row, so reading beside the moves would slow both.
            self.deliver(await asyncio.wrap_future(self._hub.games.take_a_turn(self._draw_alone)))
        else:
            self.deliver(await self._hub.off_loop(self._draw_alone))

    def _draw_alone(self) -> Drawing:
        with as_the_school_speaks():
            return self.draw(partial(self.room.draw, self.key))


class Hub:
    running: ClassVar["Hub | None"] = None
    """There is one in a web process, from its first stream or move."""

    @classmethod
    def here(cls) -> "Hub":
        cls.running = cls.running or cls()
        return cls.running

    def __init__(self) -> None:
        self.games = GamesThread()
        # So that a class signing in never holds up a move.
        self._other_thread = ThreadPoolExecutor(1, "live")
        self._loop = asyncio.get_running_loop()
        self._rooms: dict[str, dict[str, _OpenRoom]] = {}
        self._watchers: dict[int, set[Watcher]] = defaultdict(set)
        self._relay = notifying.Relay(self.hear)
        self._arrived: set[int] = set()
        self._has_arrivals = asyncio.Event()
        notifying.listeners[:] = [partial(self._on_loop, self.hear)]
        self._tasks = [
            asyncio.create_task(self._keep_marking_presence()),
            asyncio.create_task(self._keep_streams_alive()),
        ]
        if settings.REDIS_URL:
            self._tasks.append(asyncio.create_task(self._relay.run()))

    def stop(self) -> None:
        Hub.running = None
        notifying.listeners.clear()
        self.games.stop()
        self._other_thread.submit(lambda: connection.close()).result()
        self._other_thread.shutdown()

    async def off_loop(self, work: Callable[[], T]) -> T:
        return await self._loop.run_in_executor(self._other_thread, reconnecting, work)

    def _on_loop(self, work: Callable[[Any], object], argument: object) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(work, argument)

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    def streams_of(self, user_id: int) -> int:
        return len(self._watchers.get(user_id, ()))

    def join(self, watcher: Watcher) -> None:
        self._watchers[watcher.user_id].add(watcher)
        self._relay.listen(f"{notifying.VIEWER}:{watcher.user_id}")
        self._arrived.add(watcher.user_id)
        self._has_arrivals.set()
        for address in watcher.addresses:
            self._enter(watcher, address)

    def leave(self, watcher: Watcher) -> None:
        self._watchers[watcher.user_id].discard(watcher)
        if not self._watchers[watcher.user_id]:
            del self._watchers[watcher.user_id]
            self._relay.ignore(f"{notifying.VIEWER}:{watcher.user_id}")
        for address in watcher.addresses:
            self._exit(watcher, address)

    def move(self, watcher: Watcher, old: Address, new: Address) -> None:
        self._exit(watcher, old)
        watcher.move(old, new)
        self._enter(watcher, new)

    def _enter(self, watcher: Watcher, address: Address) -> None:
        on_topic = self._rooms.setdefault(address.topic, {})
        self._relay.listen(address.topic)
        if address.kind not in on_topic:
            on_topic[address.kind] = _OpenRoom(self, address.room, address.key)
        on_topic[address.kind].audience |= {(watcher, address)}
        on_topic[address.kind].stale.set()

    def _exit(self, watcher: Watcher, address: Address) -> None:
        on_topic = self._rooms[address.topic]
        on_topic[address.kind].audience -= {(watcher, address)}
        if not on_topic[address.kind].audience:
            on_topic.pop(address.kind).close()
        if not on_topic:
            del self._rooms[address.topic]
            self._relay.ignore(address.topic)

    def hear(self, notice: str) -> None:
        topic, _, key = notice.partition(":")
        if topic == notifying.VIEWER:
            for watcher in self._watchers.get(int(key), ()):
                watcher.ask_to_recheck()
        for room in self._rooms.get(notice, {}).values():
            room.stale.set()

    async def _keep_streams_alive(self) -> None:
        while True:
            await asyncio.sleep(1)
            now = time.monotonic()
            for watcher in chain.from_iterable(self._watchers.values()):
                watcher.wake_if_quiet(now)

    async def _keep_marking_presence(self) -> None:
        everybody_at = time.monotonic() + presence.SEEN_EVERY_SECONDS
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(everybody_at - time.monotonic()):
                    await self._has_arrivals.wait()
            self._has_arrivals.clear()
            seen, self._arrived = self._arrived, set()
            if time.monotonic() >= everybody_at:
                seen, everybody_at = set(self._watchers), time.monotonic() + presence.SEEN_EVERY_SECONDS
            await asyncio.to_thread(presence.mark_seen, seen)

    # These run on the games thread. Its drawings all reach the loop by one way, and so stay in order.

    def draw_together(self, stale: list[_OpenRoom]) -> list[Exception | None]:
        sources = {
            room: room.read_many([each.key for each in stale if each.room is room])
            for room in {each.room for each in stale}
            if room.read_many
        }
        with as_the_school_speaks():
            drawings = [_attempt(each, sources[each.room][each.key]) for each in stale]
        self._on_loop(_deliver, [pair for pair in zip(stale, drawings, strict=True) if type(pair[1]) is dict])
        return [drawing if isinstance(drawing, Exception) else None for drawing in drawings]

    def show(self, kind: str, sources: Mapping[int, Source]) -> None:
        watched = [each for key in sources if (each := self._rooms.get(f"{kind}:{key}", {}).get(kind))]
        drawings = [(each, _attempt(each, sources[each.key])) for each in watched]
        self._on_loop(_deliver, [(each, got if isinstance(got, dict) else None) for each, got in drawings])


def _attempt(room: _OpenRoom, source: Source) -> Drawing | Exception:
    """One room that cannot be drawn spoils no other."""
    try:
        return room.draw(source)
    except Exception as error:
        return error


def _deliver(drawings: list[tuple[_OpenRoom, Drawing | None]]) -> None:
    for room, drawing in drawings:
        room.deliver(drawing)


def show(kind: str, sources: Mapping[int, Source]) -> None:
    """On the games thread, after a commit: draw these rooms from what is in hand, in place of a notice."""
    if Hub.running:
        Hub.running.show(kind, sources)


def set_alarm(when: float | None, work: Work[int, Any], key: int) -> None:
    """Have the games thread do `work` for `key` at this time, in place of any time given before."""
    if Hub.running:
        Hub.running.games.set_alarm(when, work, key)


def between_moves(*writes: Callable[[], object]) -> None:
    """Do short, frequent writes. SQLite has one lock, and a move that finds it taken goes to sleep."""
    if Hub.running and connection.vendor == "sqlite" and not connection.in_atomic_block:
        for turn in [Hub.running.games.take_a_turn(write, patience=WRITES_CAN_WAIT) for write in writes]:
            turn.result()
    else:
        for write in writes:
            write()


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """For long work. While any page is watching, it leaves the interpreter free for half the time."""
    rested_at = time.monotonic()
    for item in items:
        if (
            Hub.running
            and Hub.running.is_watched
            and (worked := time.monotonic() - rested_at) > SLICE_SECONDS
        ):
            # Some of a long slice was spent waiting, perhaps for a slow browser.
            time.sleep(min(worked, 4 * SLICE_SECONDS))
            rested_at = time.monotonic()
        yield item
