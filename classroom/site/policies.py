from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase


class PoliciesMiddleware:
    """Tells the browser that a page runs only our own scripts, and has no use for a camera or a location."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if response.status_code != 204:
            response.headers.setdefault("Content-Security-Policy", settings.CONTENT_SECURITY_POLICY)
            response.headers["Permissions-Policy"] = "camera=(), geolocation=(), microphone=()"
        return response
