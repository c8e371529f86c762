"""Streams run on the event loop. Every other request is ordinary WSGI, on a small pool of threads."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")
_django: Any = get_wsgi_application()

from classroom.live import stream  # noqa: E402  (it needs Django set up)

# Importing the views registers their rooms, and loads SymPy before the first move needs it.
get_resolver().url_patterns  # noqa: B018

_pages: Any = WSGIMiddleware(_django, workers=4)
_streams = stream.Streams()


async def application(scope: stream.Message, receive: stream.Receive, send: stream.Send) -> None:
    is_stream = scope["type"] == "http" and scope["path"] == stream.PATH
    await (_streams if is_stream else _pages)(scope, receive, send)
