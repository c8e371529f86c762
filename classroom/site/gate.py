"""Limits on how fast and how much anybody sends, kept on the event loop, before a request takes a thread.

The whole body is read here, or a few tablets that lost their Wi-Fi mid-request would hold all the threads.
"""

import asyncio
import io
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core.handlers.asgi import ASGIRequest
from django.http.cookie import parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from classroom.access import sessions
from classroom.live.stream import Message, Receive, Send
from classroom.models import School
from classroom.views.problems import problem

Application = Callable[[Message, Receive, Send], Awaitable[None]]

SMALL_BODY = 64 * 1024
MOST_LARGE_BODIES_A_USER = 3
STALLED_SECONDS = 30
MOST_REMEMBERED = 20_000


@dataclass
class Allowance:
    """A bucket for each sender, which holds `at_once` requests and refills at `a_second`."""

    a_second: float
    at_once: int
    _buckets: dict[str, tuple[float, float]] = field(default_factory=dict)

    def spend(self, sender: str, now: float) -> bool:
        left, then = self._buckets.pop(sender, (self.at_once, now))
        left = min(self.at_once, left + (now - then) * self.a_second)
        is_allowed = left >= 1
        self._buckets[sender] = (left - is_allowed, now)
        if len(self._buckets) > MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return is_allowed


class TooLarge(Exception):
    pass


class Gate:
    def __init__(self, application: Application) -> None:
        self.application = application
        # The fastest tapping is under ten a second.
        self.users = Allowance(a_second=50, at_once=500)
        # Only those who are not signed in share an address's allowance: a thousand can sign in together.
        self.addresses = Allowance(a_second=200, at_once=10_000)
        self._uploading: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.application(scope, receive, send)
        headers = dict(scope["headers"])
        user = _user_id(headers.get(b"cookie", b""))
        allowance, sender = (self.users, user) if user else (self.addresses, (scope["client"] or ("",))[0])
        if not allowance.spend(sender, time.monotonic()):
            return await _refuse(scope, send, 429)
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if user else SMALL_BODY
        length = most if b"transfer-encoding" in headers else int(headers.get(b"content-length", 0))
        if length > most:
            return await _refuse(scope, send, 413, most)
        if length == 0:
            return await self.application(scope, receive, send)
        if length <= SMALL_BODY:
            return await self._pass_with_body(scope, receive, send, most)
        if self._uploading[user] >= MOST_LARGE_BODIES_A_USER:
            return await _refuse(scope, send, 429)
        self._uploading[user] += 1
        try:
            return await self._pass_with_body(scope, receive, send, most)
        finally:
            self._uploading -= Counter([user])

    async def _pass_with_body(self, scope: Message, receive: Receive, send: Send, most: int) -> None:
        try:
            body = await _whole_body(receive, most)
        except TimeoutError:
            return await _refuse(scope, send, 408)
        except TooLarge:
            return await _refuse(scope, send, 413, most)
        if body is None:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.application(scope, receive_again, send)


async def _whole_body(receive: Receive, most: int) -> bytes | None:
    """None if the sender hung up: half a move must not be played."""
    body = bytearray()
    while True:
        async with asyncio.timeout(STALLED_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if len(body) > most:
            raise TooLarge
        if not message.get("more_body"):
            return bytes(body)


def _user_id(cookies: bytes) -> str:
    """Whose allowance to charge. The signature is checked, but this lets nobody in: the views do that."""
    session = parse_cookie(cookies.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    return str(sessions.signed_into(session).get(SESSION_KEY, "")) if session else ""


async def _refuse(scope: Message, send: Send, status: int, most: int = 0) -> None:
    request = ASGIRequest(scope, io.BytesIO())
    with translation.override(School.last_known_language() or settings.LANGUAGE_CODE):
        if status == 429:
            words = _("That was a lot at once. Wait a moment, then try again.")
        elif status == 408:
            words = _("That did not reach Nutty. Check the Wi-Fi and try again.")
        elif most == SMALL_BODY:
            words = _("That is too much to send without signing in.")
        else:
            words = _("That is too big. Nutty can take %(limit)d MB at a time.") % {"limit": most // 2**20}
        response = problem(request, words, status)
    headers = [
        (b"content-type", response["Content-Type"].encode()),
        (b"content-length", str(len(response.content)).encode()),
        (b"cache-control", b"no-store"),
        (b"content-security-policy", settings.CONTENT_SECURITY_POLICY.encode()),
    ]
    if status != 413:
        headers.append((b"retry-after", b"1") if status == 429 else (b"connection", b"close"))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
