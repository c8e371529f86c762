"""Sessions are signed cookies that the server can end, though somebody has kept a copy.

A pupil is on one device at a time, so `User.session_number` ends theirs. A teacher may be on several, so each
of those has a name, which is listed when it ends.
"""

import json
import secrets
import time
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import signed_cookies
from django.core import signing
from django.http import HttpRequest
from django.utils import timezone

from classroom.models import EndedSession, User
from classroom.models.tablets import SCHOOL_DAY

SCHOOL_DAY_SECONDS = int(SCHOOL_DAY.total_seconds())
NAME = "name"
MAY_SHARE = "may_share"
"""The pupil's class was sharing tablets when they signed in."""
IS_FLAT = "is_flat"
ADDING_SINCE = "adding_since"
"""For a few minutes from this time, a classmate who signs in joins the tablet and does not take it over."""
WAS_HANDED = "was_handed"
"""The tablet was passed to this pupil with a tap, which anybody at it could have made."""
GOING_TO = "going_to"
"""The page for which they have been asked to show who they are."""


class SessionStore(signed_cookies.SessionStore):
    def load(self) -> dict[str, Any]:
        session = signed_into(self.session_key)
        has_ended = NAME in session and EndedSession.objects.filter(name=session[NAME]).exists()
        if not session or has_ended or self._has_outlived(session.get("_session_expiry")):
            self.create()
            return {}
        return session

    def flush(self) -> None:
        if name := self.get(NAME):
            EndedSession.objects.get_or_create(name=name)
        super().flush()

    def _has_outlived(self, seconds: int | None) -> bool:
        """Django only tells the browser of `set_expiry`, and does not see a remembered cookie again."""
        longest = self.get_session_cookie_age()
        # The signature has been checked, and it covers the time.
        _session, signed_at, _signature = str(self.session_key).rsplit(":", 2)
        return time.time() - signing.b62_decode(signed_at) > min(seconds or longest, longest)


def signed_into(cookie: str | None) -> dict[str, Any]:
    """What the server wrote in a cookie. That session may have ended since."""
    try:
        session: dict[str, Any] = json.loads(_verified(cookie, settings.SECRET_KEY))
    except signing.BadSignature:
        return {}
    return session


@lru_cache(maxsize=4096)
def _verified(cookie: str | None, secret: str) -> str:
    """A tablet sends the same one with every move. Rubbish raises, and so is not remembered."""
    if not (session := signed_cookies.SessionStore(cookie).load()):
        raise signing.BadSignature
    return json.dumps(session)


def begin(request: HttpRequest, user: User, **signal: Any) -> None:
    """Runs on every sign-in."""
    if user.is_pupil:
        request.session.set_expiry(SCHOOL_DAY_SECONDS)
    else:
        request.session.setdefault(NAME, secrets.token_hex(16))


def hand_to(request: HttpRequest, partner: User) -> None:
    """For a pupil who is signed in on this tablet already. Their day is no longer for it."""
    request.session[SESSION_KEY] = str(partner.pk)
    request.session[HASH_SESSION_KEY] = partner.get_session_auth_hash()
    now = timezone.now()
    request.session.set_expiry(max(int(((partner.last_login or now) + SCHOOL_DAY - now).total_seconds()), 1))
    request.session[WAS_HANDED] = True
    request.user = partner


def stop_adding(request: HttpRequest) -> None:
    for key in (ADDING_SINCE, GOING_TO, "class_code"):
        request.session.pop(key, None)
