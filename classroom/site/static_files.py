"""Static files with no build step: compressed in memory, under an address that changes when they do."""

import gzip
import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

TEXT = (".css", ".js", ".mjs", ".svg", ".json", ".webmanifest", ".txt")


def fingerprint(folder: Path) -> str:
    """One prefix for all the files, so that scripts and style sheets can name each other relatively."""
    digest = hashlib.sha256(version("django-htmx").encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:8]


@cache
def _compressed(static_file: Any) -> bytes:
    with static_file.get_response("GET", {}).file as file:
        return gzip.compress(file.read(), mtime=0)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise compresses only in `collectstatic`, which a teacher never runs."""

    def immutable_file_test(self, path: str, url: str) -> bool:
        return True

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if not request.path_info.endswith(TEXT):
            return response
        response["Vary"] = "Accept-Encoding"
        accepts_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        if not (accepts_gzip and request.method == "GET" and response.status_code == 200):
            return response
        response.file_to_stream.close()  # type: ignore[attr-defined]
        body = _compressed(static_file)
        packed = HttpResponse(body, headers=dict(response.headers))
        packed["Content-Encoding"] = "gzip"
        packed["Content-Length"] = len(body)
        del packed["ETag"], packed["Accept-Ranges"]
        return packed
