"""Moves and answers go through Django like any request, but on the games' own thread, in one hand-over.

On the shared pool each would cross between threads five times, and queue behind whole pages.
"""

import io
import re
from collections.abc import Callable
from typing import Any

from a2wsgi.wsgi import build_environ

from classroom.live.hub import off_loop
from classroom.live.stream import Message, Receive, Send

_PATH = re.compile(r"/tables/[0-9]+/move/|/practise/|/rounds/[0-9]+/sit/")


def is_move(scope: Message) -> bool:
    return scope["type"] == "http" and scope["method"] == "POST" and bool(_PATH.fullmatch(scope["path"]))


async def answer(django: Callable[..., Any], scope: Any, receive: Receive, send: Send) -> None:
    # The gate has already read the whole body.
    body: Any = io.BytesIO((await receive()).get("body", b""))
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
        ]

    def respond() -> bytes:
        response = django(build_environ(scope, body), start_response)
        try:
            return b"".join(response)
        finally:
            response.close()

    content = await off_loop(respond, urgent=True)
    await send(start)
    await send({"type": "http.response.body", "body": content})
