"""Who sent each of a batch of posts, found without Django's middleware."""

import io
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import parse_qsl

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.crypto import constant_time_compare

from classroom.access import sessions, stamps
from classroom.live.stream import Message
from classroom.models import User, by_hand

Headers = tuple[tuple[bytes, bytes], ...]

# All that is checked. A page sends the same with every move.
_PROOFS = frozenset(
    b"content-type cookie host nutty-stamp origin referer x-csrftoken x-forwarded-proto".split()
)
LONGEST_PROOFS = 8192
MOST_FIELDS = 100

_csrf = CsrfViewMiddleware(lambda request: HttpResponse())


class Post:
    """Most moves need no `HttpRequest`, which costs as much to make and read as the rules do to run."""

    def __init__(self, scope: Message, body: bytes) -> None:
        self.scope, self._body = scope, body

    @cached_property
    def request(self) -> WSGIRequest:
        return _request(self.scope, self._body)

    @cached_property
    def fields(self) -> dict[str, str]:
        """Raises ValueError for a body that no page would send."""
        return dict(parse_qsl(self._body.decode(), keep_blank_values=True, max_num_fields=MOST_FIELDS))


def of(posts: Iterable[Post], only: tuple[str, ...] = ()) -> dict[Post, User]:
    """For each post from the own page of somebody who is signed in."""
    claimed: dict[Post, tuple[int, str]] = {}
    for post in posts:
        with suppress(PermissionDenied, SuspiciousOperation, ValueError):
            claimed[post] = _claim_in(post)
    ids = {user_id for user_id, _ in claimed.values()}
    active = by_hand.rows(User, f"is_active AND id IN {by_hand.places_for(ids)}", *ids, only=only)
    users = {user.pk: user for user in active}
    return {
        post: users[user_id]
        for post, (user_id, held) in claimed.items()
        if user_id in users and constant_time_compare(held, users[user_id].get_session_auth_hash())
    }


def _claim_in(post: Post) -> tuple[int, str]:
    """A user's id, and the hash that shows whether that session of theirs has been ended."""
    proofs = tuple([(name, value) for name, value in post.scope["headers"] if name in _PROOFS])
    cookie, stamp = _from_own_page(post.scope.get("scheme", "http"), proofs)
    session = sessions.SessionStore(cookie).load()
    user_id = int(session.get(SESSION_KEY, 0))
    if not user_id or stamps.is_for_another(stamp or post.fields.get(stamps.FIELD, ""), user_id):
        raise PermissionDenied
    return user_id, session.get(HASH_SESSION_KEY, "")


@lru_cache(maxsize=2048)
def _from_own_page(scheme: str, proofs: Headers) -> tuple[str, str]:
    """The session's cookie and the page's stamp. What fails raises, and so is not remembered."""
    scope = {"method": "POST", "scheme": scheme, "headers": proofs}
    request = _request(scope | {"path": "/", "query_string": b"", "http_version": "1.1"}, b"")
    request.get_host()
    cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    if not (
        sum(len(value) for _name, value in proofs) <= LONGEST_PROOFS
        and request.content_type == "application/x-www-form-urlencoded"
        and request.encoding in (None, "utf-8", "UTF-8")
        and sessions.signed_into(cookie)
        and (request.is_secure() or not settings.SECURE_SSL_REDIRECT)
        and _csrf.process_view(request, lambda request: HttpResponse(), (), {}) is None
    ):
        raise PermissionDenied
    return cookie, request.META.get(stamps.HEADER, "")


def _request(scope: Any, body: bytes) -> WSGIRequest:
    reader: Any = io.BytesIO(body)
    return WSGIRequest(dict(build_environ(scope, reader)))
