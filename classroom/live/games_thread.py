"""The one thread on which a web process plays games.

Like work that is waiting is done together, so the busier the server is, the less each move costs.
Other work, such as a console, has the thread when no move is waiting, and a share of it when some are.
"""

import asyncio
import heapq
import itertools
import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

logger = logging.getLogger(__name__)
Item = TypeVar("Item")
Result = TypeVar("Result")

Work = Callable[[list[Item]], Sequence[Result] | None]
"""Takes a batch, and gives a result for each item, or none at all. An error is raised where it is awaited."""
_Job = tuple[Any, asyncio.Future[Any] | None]
"""An item, and what awaits its result. Nothing awaits an alarm's."""

LARGEST_BATCH = 32
SHARE_FOR_TURNS = 0.3
# A school's consoles need most of that share, so a queue of them would take seconds to clear.
LATE_AFTER, SHARE_FOR_LATE_TURNS = 0.15, 0.7
# Turns that had an idle thread to themselves do not pay for long.
LONGEST_DEBT = 0.005
# Alarms go by the computer's clock, which may be changed during a wait.
LONGEST_WAIT = 1.0
# While moves wait, deadlines share a commit too.
ALARMS_GATHER_FOR = 0.1


class GamesThread:
    def __init__(self) -> None:
        self._news = threading.Condition()
        self._waiting: dict[Work[Any, Any], list[_Job]] = {}
        self._turns: list[tuple[float, int, Callable[[], Any], Future[Any]]] = []
        self._tickets = itertools.count()
        self._owed_to_turns = 0.0
        self._alarms: dict[tuple[Work[int, Any], int], float] = {}
        self._no_alarm_before, self._rung_at = inf, -inf
        self._is_stopping = False
        self._thread = threading.Thread(target=self._run, name="games", daemon=True)
        self._thread.start()

    def submit(self, work: Work[Item, Result], item: Item) -> asyncio.Future[Result]:
        """From the event loop, which is woken once for a whole batch."""
        future = asyncio.get_running_loop().create_future()
        with self._news:
            self._waiting.setdefault(work, []).append((item, future))
            self._news.notify()
        return future

    def take_a_turn(self, work: Callable[[], Result], *, patience: float = 0.0) -> Future[Result]:
        """Turns that are asked for in the next `patience` seconds go ahead of it."""
        future: Future[Result] = Future()
        with self._news:
            heapq.heappush(self._turns, (time.perf_counter() + patience, next(self._tickets), work, future))
            self._news.notify()
        return future

    def set_alarm(self, when: float | None, work: Work[int, Any], key: int) -> None:
        with self._news:
            if when is None:
                self._alarms.pop((work, key), None)
            else:
                self._alarms[work, key] = when
                self._no_alarm_before = min(self._no_alarm_before, when)
                self._news.notify()

    def stop(self) -> None:
        with self._news:
            self._is_stopping = True
            self._news.notify()
        self._thread.join()

    def _run(self) -> None:
        while step := self._next_step():
            began = time.perf_counter()
            step()
            share = self._share_for_turns(began) - (step.func is _take_turn)
            owed = self._owed_to_turns + share * (time.perf_counter() - began)
            # Nothing is saved up while nothing waits.
            self._owed_to_turns = max(owed, -LONGEST_DEBT) if self._turns else 0.0
        connection.close()

    def _share_for_turns(self, now: float) -> float:
        with self._news:
            is_late = self._turns and now - self._turns[0][0] > LATE_AFTER
        return SHARE_FOR_LATE_TURNS if is_late else SHARE_FOR_TURNS

    def _next_step(self) -> partial[None] | None:
        """Each kind of work has its turn, the longest waiting first."""
        with self._news:
            while not self._is_stopping:
                now = time.time()
                is_crowded = self._waiting and abs(now - self._rung_at) < ALARMS_GATHER_FOR
                if now >= self._no_alarm_before and not is_crowded:
                    self._ring_alarms(now)
                if self._turns and (self._owed_to_turns > 0 or not self._waiting):
                    return partial(_take_turn, *heapq.heappop(self._turns)[2:])
                if self._waiting:
                    work = next(iter(self._waiting))
                    jobs = self._waiting.pop(work)
                    if jobs[LARGEST_BATCH:]:
                        self._waiting[work] = jobs[LARGEST_BATCH:]
                    return partial(_do, work, jobs[:LARGEST_BATCH])
                self._news.wait(min(LONGEST_WAIT, self._no_alarm_before - now))
        return None

    def _ring_alarms(self, now: float) -> None:
        for work, key in [alarm for alarm, when in self._alarms.items() if when <= now]:
            del self._alarms[work, key]
            self._waiting.setdefault(work, []).append((key, None))
        self._rung_at, self._no_alarm_before = now, min(self._alarms.values(), default=inf)


def _take_turn(work: Callable[[], Result], future: Future[Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(reconnecting(work))
        except Exception as error:
            future.set_exception(error)


def _do(work: Work[Any, Any], jobs: list[_Job]) -> None:
    jobs = [(item, future) for item, future in jobs if not (future and future.cancelled())]
    loop = next((future.get_loop() for _, future in jobs if future), None)
    try:
        results = reconnecting(partial(work, [item for item, _ in jobs])) if jobs else None
    except Exception as error:
        results = [error] * len(jobs)
        if not loop:
            logger.exception("Could not meet a deadline, so it is left to the sweep.")
    if loop:
        # It may have closed, as the server stops.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_settle, jobs, results or [None] * len(jobs))


def _settle(jobs: Sequence[_Job], results: Sequence[object]) -> None:
    for (_, future), result in zip(jobs, results, strict=True):
        if not future or future.cancelled():
            continue
        if isinstance(result, Exception):
            # asyncio refuses to pass on a StopIteration.
            future.set_exception(RuntimeError(result) if isinstance(result, StopIteration) else result)
        else:
            future.set_result(result)


def reconnecting(work: Callable[[], Result]) -> Result:
    """For a thread that serves no request, so that nothing else would close its broken connection."""
    try:
        return work()
    except DatabaseError:
        connection.close()
        raise
