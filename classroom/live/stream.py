"""The stream of server-sent events, as a bare ASGI app: while it waits it holds no thread or connection."""

import asyncio
import io
import time
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import suppress
from importlib import import_module
from typing import Any

import msgspec
from django.conf import settings
from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest

from classroom.live import rooms
from classroom.live.hub import Hub, Watcher, mark_present, off_loop
from classroom.models import User

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATH = "/live/stream/"
MOST_ROOMS = 4
MOST_STREAMS_A_USER = 12
HEARTBEAT_SECONDS = 10
# Notices cover signing out and leaving a seat. This covers the rest, such as supply access running out.
RECHECK_SECONDS = 60

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


def admitted_addresses(user: User, request: HttpRequest) -> list[rooms.Address]:
    wanted = request.GET.getlist("room")
    if not 0 < len(wanted) <= MOST_ROOMS:
        raise Http404
    return list(dict.fromkeys(rooms.admit(user, address) for address in wanted))


def update(regions: Mapping[str, rooms.Drawn]) -> bytes:
    return msgspec.json.encode({"now": round(time.time() * 1000), "regions": regions})


class Streams:
    def __init__(self) -> None:
        self._hub: Hub | None = None

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        hub = self._hub = self._hub or Hub()
        try:
            admitted = await off_loop(lambda: _admit(scope))
        except DatabaseError:
            return await _refuse(send, 503)
        if admitted is None:
            return await _refuse(send, 403)
        watcher = Watcher(*admitted)
        if hub.streams_of(watcher.user_id) >= MOST_STREAMS_A_USER:
            return await _refuse(send, 429)
        hub.join(watcher)
        tasks = [asyncio.create_task(_feed(watcher, scope, send)), asyncio.create_task(_hang_up(receive))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            hub.leave(watcher)
            for task in tasks:
                task.cancel()
        return None


def _admit(scope: Message) -> tuple[int, list[rooms.Address]] | None:
    request = ASGIRequest(scope, io.BytesIO())
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    if isinstance(user, User):
        with suppress(Http404, PermissionDenied):
            return user.pk, admitted_addresses(user, request)
    return None


async def _feed(watcher: Watcher, scope: Message, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    await mark_present([watcher.user_id])
    # Spread out, so that a class that joined together is not checked together.
    recheck_at = time.monotonic() + RECHECK_SECONDS - watcher.user_id % (RECHECK_SECONDS // 2)
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await watcher.woken.wait()
        watcher.woken.clear()
        if watcher.needs_recheck or time.monotonic() > recheck_at:
            watcher.needs_recheck, recheck_at = False, time.monotonic() + RECHECK_SECONDS
            with suppress(DatabaseError):
                if await off_loop(lambda: _admit(scope)) is None:
                    break
        body = b"data: " + update(watcher.take()) + b"\n\n"
        await send({"type": "http.response.body", "body": body, "more_body": True})
    await send({"type": "http.response.body", "body": b"event: closed\ndata:\n\n"})


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(send: Send, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-length", b"0")]})
    await send({"type": "http.response.body"})
