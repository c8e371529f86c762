"""What a teacher does to run a lesson, tap by tap, for any browser test to call."""

import re

from playwright.sync_api import expect


def start(page, name="Nutty Nines"):
    """Two taps from the teacher's home page to the lobby of a game, such as "Eat a Lot". Gives its id."""
    page.goto("/classes/")
    page.get_by_role("link", name="Play a game").click()
    page.locator("#games").get_by_role("button", name=name, exact=True).click()
    return _lesson_id(page)


def start_plan(page, title):
    page.goto("/classes/")
    page.get_by_role("link", name="Start a lesson").click()
    page.get_by_role("button", name=f"Start {title}").click()
    return _lesson_id(page)


def _lesson_id(page):
    page.wait_for_url(re.compile(r"/lessons/\d+/"))
    return int(re.search(r"/lessons/(\d+)/", page.url)[1])


def open_projector(console):
    with console.context.expect_page() as opened:
        console.get_by_role("link", name="Open the projector page").click()
    projector = opened.value
    projector.set_viewport_size({"width": 1920, "height": 1080})
    expect(projector.locator("#class-code")).to_be_visible()
    return projector


def begin(console):
    """The lobby may have begun by itself, if the whole class is in."""
    console.evaluate("document.getElementById('begin')?.click()")
    expect(console.locator("#skip")).to_be_visible()


def reach_table(tablet):
    """A signed-in pupil's page goes there by itself."""
    tablet.wait_for_url(re.compile(r"/tables/\d+/$"))


def move_on(console):
    title = console.locator("#console-clock h1")
    before = title.inner_text().rsplit(" ", 1)[0]
    console.once("dialog", lambda dialog: dialog.accept())
    console.locator("#skip").click()
    expect(title).not_to_contain_text(before)


def end(console):
    """Signs the pupils out, and leaves the teacher on the page about the lesson."""
    console.once("dialog", lambda dialog: dialog.accept())
    console.get_by_role("button", name="End the lesson").click()
    console.wait_for_url(lambda url: not re.search(r"/lessons/\d+/$", url))
