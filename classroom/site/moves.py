"""Moves and answers are played on the games thread. Those that wait together share one commit.

They skip Django's middleware, but only when all is in order. Whatever is not is sent on to the
ordinary route, so that is the only place that turns anybody away.
"""

import asyncio
import logging
import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import lru_cache, partial
from typing import Any

from django.core.exceptions import BadRequest
from django.db import Error as DatabaseError
from django.db import OperationalError, close_old_connections, connection, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import resolve
from django.utils import timezone

from classroom.actions import downtime, tables
from classroom.live.hub import Hub
from classroom.live.stream import Message, Receive, Send
from classroom.locality import as_the_school_speaks
from classroom.models import User
from classroom.site import health, senders
from classroom.site.middleware import ClassroomMiddleware
from classroom.site.outages import Outage, outage_behind
from classroom.site.policies import PoliciesMiddleware
from classroom.site.senders import Post
from classroom.views import problems
from classroom.views.games import table, table_room

logger = logging.getLogger(__name__)

_MOVE = re.compile(r"/tables/([0-9]{1,15})/move/")
_ANSWER = re.compile(r"/practise/|/rounds/[0-9]+/sit/")

_PLAYED = HttpResponse(status=204)
_route_to = lru_cache(maxsize=256)(resolve)


def is_move(scope: Message) -> bool:
    is_post = scope["type"] == "http" and scope["method"] == "POST"
    return is_post and bool(_MOVE.fullmatch(scope["path"]) or _ANSWER.fullmatch(scope["path"]))


class Moves:
    def __init__(self, ordinary_route: Callable[[HttpRequest], Any]) -> None:
        self._ordinary_route = ordinary_route

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        # The gate has already read the whole body.
        post, games = Post(scope, (await receive()).get("body", b"")), Hub.here().games
        try:
            response = await games.submit(play if _MOVE.fullmatch(scope["path"]) else mark, post)
            if response is None:
                response = await asyncio.wrap_future(games.take_a_turn(partial(self._ordinarily, post)))
        except DatabaseError as error:
            # The page sends it again, and it counts once.
            logger.exception("Could not store a move.")
            response = health.apology(post.request, outage_behind(error) or Outage.DATABASE)
        headers = [
            *response.items(),
            *(("Set-Cookie", each.OutputString()) for each in response.cookies.values()),
        ]
        if "Content-Length" not in response and response.status_code != 204:
            headers.append(("Content-Length", str(len(response.content))))
        encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": response.status_code, "headers": encoded})
        await send({"type": "http.response.body", "body": response.content})

    def _ordinarily(self, post: Post) -> HttpResponse:
        close_old_connections()
        response: HttpResponse = self._ordinary_route(post.request)
        return response


def play(posts: list[Post]) -> list[HttpResponse | None]:
    """Each move's reply, or None for one that is left to the ordinary route."""
    try:
        with as_the_school_speaks():
            sent = _accepted(posts)
            downtime.keep_time()
            played = tables.move_all(list(sent.values()), now=timezone.now())
            table_room.show(played.tables)
            replies = {
                post: problems.refused(post.request, refusal) if refusal else _PLAYED
                for post, move in sent.items()
                if (refusal := played.refusals.get(move)) is not None
            }
    except Exception as error:
        if outage_behind(error):
            raise
        # One by one, only the move that is at fault fails.
        logger.warning("Playing moves one by one, after %s.", type(error).__name__)
        replies = {}
    return [replies.get(post) for post in posts]


def mark(posts: list[Post]) -> list[HttpResponse | None]:
    """As `play`, for answers in practice and rounds. Each names its step, so a repeat changes nothing."""
    users = senders.of(posts)
    downtime.keep_time()
    # On PostgreSQL one transaction would take its locks in no order, and could deadlock.
    together = len(users) > 1 and connection.vendor == "sqlite"
    with transaction.atomic() if together else nullcontext():
        replies = {post: _marked(post, user) for post, user in users.items()}
        if together and connection.needs_rollback:
            raise OperationalError("SQLite gave up the transaction.")
    return [replies.get(post) for post in posts]


def _marked(post: Post, user: User) -> HttpResponse | None:
    try:
        if not problems.is_from_script(post.request):
            return None
        post.request.user = user
        response = _answer_view(post.request)
    except Exception as error:
        if outage_behind(error):
            raise
        return None
    assert isinstance(response, HttpResponse)
    return response


@PoliciesMiddleware
@ClassroomMiddleware
def _answer_view(request: HttpRequest) -> HttpResponseBase:
    request.resolver_match = route = _route_to(request.path_info)
    response: HttpResponseBase = route.func(request, **route.kwargs)
    return response


def _accepted(posts: Sequence[Post]) -> dict[Post, tables.SentMove]:
    sent = {}
    for post, user in senders.of(posts, only=User.SESSION_FIELDS).items():
        if address := _MOVE.fullmatch(post.scope["path"]):
            with suppress(BadRequest, ValueError):
                sent[post] = tables.SentMove(int(address[1]), user.pk, *table.move_in(post.fields))
    return sent
