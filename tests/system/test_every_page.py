"""Every page in the route matrix, in a browser. PAGE_PICTURES names a folder for pictures of them."""

import os
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from tests.system.browser import SCREENS, assert_accessible
from tests.system.lesson import Person, session_of
from tests.web import routes

AREAS = [found.name for found in pkgutil.iter_modules(routes.__path__)]
ROLES = ["visitor", "pupil", "teacher", "administrator", "classmate", "other_pupil", "other_teacher"]

SMALL_TARGETS = """() => [...document.querySelectorAll(".for-pupils :is(button, a, summary, select)")]
    .filter(each => each.offsetParent && !each.matches(".skip-link"))
    .filter(each => getComputedStyle(each).display !== "inline")
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 48)
    .map(each => each.outerHTML.slice(0, 120))"""


def pages_of(area):
    """Runs beside the server. Each page has a school of its own: (name, address, who looks at it)."""
    from django.urls import reverse

    from tests.web.cast import make_cast

    pages = []
    for route in import_module(f"{routes.__name__}.{area}").ROUTES:
        if route.method == "get" and route.allowed:
            cast = make_cast()
            address = reverse(route.name, args=route.arguments(cast), query=route.data(cast))
            user = getattr(cast, next(role for role in ROLES if role in route.allowed), None)
            pages.append((route.name, address, user and Person(user.pk, session_of(user))))
    return pages


@pytest.mark.own_database
@pytest.mark.parametrize("area", AREAS)
def test_every_page_is_accessible_and_fits_a_phone_a_tablet_and_a_projector(server, devices, area):
    page, seen = devices.open(server), 0
    for name, address, person in server.run(pages_of, area):
        page.goto("about:blank")
        page.context.clear_cookies()
        if person:
            person.sign_in(page, server)
        response = page.request.get(address)
        if not (response.ok and response.body().startswith(b"<!doctype html>")):
            continue
        page.goto(response.url)
        page.wait_for_load_state()
        for screen in ("projector", "phone", "tablet"):
            page.set_viewport_size(dict(zip(("width", "height"), SCREENS[screen], strict=True)))
            spare = page.evaluate(
                "document.documentElement.clientWidth - document.documentElement.scrollWidth"
            )
            assert spare >= -1, f"{name} scrolls sideways on a {screen}"
            if folder := os.environ.get("PAGE_PICTURES"):
                page.screenshot(path=Path(folder, f"{screen}-{area}-{name}.png"), animations="disabled")
        assert_accessible(page)
        assert page.evaluate(SMALL_TARGETS) == [], name
        seen += 1
    assert seen
