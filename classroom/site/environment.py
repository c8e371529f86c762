"""Environment variables. A wrong one gets a sentence, which never quotes it: it may hold a password."""

import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured


def postgresql(url: str) -> dict[str, Any]:
    try:
        database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name.")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('PostgreSQL needs its driver, so run: pip install "psycopg[binary]"')
    given: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {"connect_timeout": 3, **given}}


def public_url() -> str:
    url = os.environ.get("NUTTY_URL", "").rstrip("/").lower()
    if url and not re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]+)?", url):
        raise ImproperlyConfigured("NUTTY_URL must look like https://nutty.school.example, with no path.")
    return url


def mail_server() -> SplitResult | None:
    if not (url := os.environ.get("NUTTY_MAIL_URL")):
        return None
    parts = re.fullmatch(
        r"(smtps?|smtp\+plain)://([^/@\[\]?#]*@)?[A-Za-z0-9.-]+(:(?P<port>[0-9]{1,5}))?/?", url
    )
    if not parts or int(parts["port"] or 0) > 65535:
        raise ImproperlyConfigured("NUTTY_MAIL_URL must look like smtp://user:password@host:587.")
    if "@" not in os.environ.get("NUTTY_MAIL_FROM", ""):
        raise ImproperlyConfigured("NUTTY_MAIL_FROM must be the address that mail is sent from.")
    return urlsplit(url)


def port() -> int:
    try:
        return int(os.environ.get("NUTTY_PORT") or 8000)
    except ValueError:
        raise ImproperlyConfigured("NUTTY_PORT must be a number, such as 8000.") from None


def time_zone() -> str:
    chosen = os.environ.get("NUTTY_TIME_ZONE")
    try:
        return ZoneInfo(chosen or tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, OSError, ValueError):
        if chosen:
            raise ImproperlyConfigured("NUTTY_TIME_ZONE must name a zone, such as Europe/London.") from None
        return "UTC"
