"""The five warm-ups in a real browser. Small cups keep games short; long clocks forgive a slow computer."""

import re
import secrets
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.system.browser import assert_accessible, expect_announced
from tests.system.lesson import NAMES, Pupil, session_of
from tests.system.processes import wait_until

BOX_IS_OPEN = "#gogo-box.is-open"
REMEMBER_DRAWINGS = """
window.drawings = document.createElement("div");
document.addEventListener("drawn", (event) => drawings.append(event.target.cloneNode(true)));
"""
NOT_GONE = '#gogo-box button:not([aria-disabled="true"])'


def deal(slug, count, **settings):
    from django.utils import timezone

    from classroom.actions import tables
    from classroom.models import User
    from nutty.game import Options

    users = [
        User.objects.create(username=secrets.token_hex(8), role="pupil", screen_name=name)
        for name in NAMES[:count]
    ]
    sitters = list(map(tables.Sitter, users))
    table = tables.deal(slug, sitters, now=timezone.now(), seed=1, options=Options(**settings))
    scale_the_clocks(30)
    return [Pupil(user.pk, session_of(user), table.pk, seat) for seat, user in enumerate(users)]


def scale_the_clocks(time_factor):
    from django.utils import timezone

    from classroom.actions import tables
    from classroom.models import Seat

    for seat in Seat.objects.all():
        tables.change_player(
            seat, lambda player: replace(player, time_factor=time_factor), now=timezone.now()
        )


def recorded_outcomes():
    from classroom.models import Attempt

    return sorted(Attempt.objects.values_list("outcome", flat=True))


def open_question(pupil):
    from classroom.models import Table
    from nutty.snapshot import table_from_json

    return table_from_json(Table.objects.get(pk=pupil.table).snapshot).state.seats[pupil.seat].quiz.question


def sit_down(server, devices, slug, *screens, show_totals=True, **context_options):
    pupils = server.run(deal, slug, len(screens), show_totals=show_totals)
    pages = [devices.open(server, screen, **context_options) for screen in screens]
    for pupil, page in zip(pupils, pages, strict=True):
        page.add_init_script(REMEMBER_DRAWINGS)
        pupil.sign_in(page, server).goto(f"/tables/{pupil.table}/")
        page.pupil = pupil
    return pages


def start(*pages):
    for page in pages:
        press(page, "I’m ready!")
    for page in pages:
        page.wait_for_selector(BOX_IS_OPEN)


def press(page, name):
    page.get_by_role("button", name=name).tap()


def grab(page, *kinds):
    for kind in kinds:
        page.locator(f"{NOT_GONE} .is-{kind}").first.locator("..").tap()


def pick(page, move, kind):
    page.locator(f'[data-move="{move}"] .is-{kind}').first.tap()


def says(page, words):
    expect(page.locator("#gogo-banner")).to_contain_text(words)


def has_shown(page, selector, text=""):
    """The texts of whatever has matched, once one holds `text`. Some phases pass before a slow test looks."""

    def texts():
        script = "selector => [...drawings.querySelectorAll(selector)].map(e => e.textContent)"
        found = page.evaluate(script, selector)
        return found if any(text in each for each in found) else None

    return wait_until(texts, f"{selector} {text}")


def assert_fits_and_is_accessible(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0
    too_small = "buttons => buttons.filter(b => Math.min(b.offsetWidth, b.offsetHeight) < 48).length"
    assert page.eval_on_selector_all("#gogo button", too_small) == 0


def answer(server, page):
    expect(page.get_by_label("Your answer")).to_be_visible()
    question = server.run(open_question, page.pupil)
    for digit in str(question.answer):
        page.locator(f'[data-key="{digit}"]').tap()
    page.locator(".keypad-go").tap()
    expect(page.locator("#gogo-side")).to_contain_text(f"Yes! {question.equation}")


def answer_the_closing_question(server, *pages):
    for page in pages:
        says(page, "One last question!")
        answer(server, page)
    expect(pages[0].get_by_role("button", name="Play again")).to_be_visible()


def test_keep_on_eating_is_played_to_its_end_by_touch(server, devices):
    ava, ben, cai = pages = sit_down(server, devices, "keep-on-eating", "tablet", "phone", "tablet")
    assert_fits_and_is_accessible(ben)
    start(*pages)
    grab(ava, "ring", "corn")
    grab(ben, "ring", "dice", "baby")
    grab(cai, "drum")
    expect(ava.locator(NOT_GONE)).to_have_count(66)
    press(ava, "Stop!")
    expect(ben.locator(".gogo-count")).to_be_visible()
    assert_fits_and_is_accessible(ben)
    press(cai, "Clap to stop!")
    says(cai, "Quillon has Antonio!")
    expect(ben.locator("#gogo-place-2")).to_contain_text("Stopped")
    press(ben, "Clap to stop!")
    says(ben, "Pick one nut to give away")
    assert_fits_and_is_accessible(ben)
    pick(ben, "give", "baby")
    pick(ava, "lead", "ring")
    assert has_shown(ava, ".gogo-kept .is-baby")
    pick(ben, "show", "dice")
    expect(ben.locator("#toast")).to_contain_text("Look again")
    pick(ben, "show", "ring")
    expect(cai.locator("#gogo-place-1")).to_contain_text("Ready")
    expect(cai.locator(".gogo-plate .gogo-nut")).to_have_count(1)
    assert_fits_and_is_accessible(cai)
    press(cai, "I have none")
    assert_accessible(cai)
    answer(server, cai)
    assert len(has_shown(cai, ".is-reveal .gogo-plate .is-ring")) == 2
    assert_fits_and_is_accessible(cai)
    pick(ben, "lead", "dice")
    press(ava, "I have none")
    expect(ben.get_by_role("heading", name="You win!")).to_be_visible()
    assert_fits_and_is_accessible(ben)
    answer_the_closing_question(server, *pages)
    assert server.run(recorded_outcomes) == ["right"] * 4


@pytest.mark.own_database
def test_eat_from_the_top_is_played_to_its_end_by_touch(server, devices):
    ava, ben = pages = sit_down(server, devices, "eat-from-the-top", "phone", "tablet")
    start(*pages)
    grab(ava, "ring")
    grab(ben, "ring", "ring", "ring", "corn", "baby")
    press(ava, "Stop!")
    press(ben, "Clap to stop!")
    pick(ben, "give", "baby")
    pick(ava, "lead", "ring")
    press(ben, "Stir")
    expect(ben.get_by_role("button", name="Stir")).to_be_disabled()
    assert_fits_and_is_accessible(ben)
    for taken in range(3):
        pick(ben, "take", "ring")
        expect(ben.locator(".gogo-lines .is-ring")).to_have_count(2 + taken)
    press(ben, "Drop")
    says(ben, "Your cup is empty")
    assert_fits_and_is_accessible(ava)
    pick(ava, "lead", "baby")
    expect(ben.locator(".gogo-result")).to_contain_text("You win! You scored 3 nuts.")
    answer_the_closing_question(server, *pages)


@pytest.mark.own_database
def test_eat_together_is_played_to_its_end_by_touch(server, devices):
    pages = sit_down(server, devices, "eat-together", "tablet", "phone")
    start(*pages)
    for page in pages:
        grab(page, "drum")
    for page in pages:
        expect(page.locator(NOT_GONE)).to_have_count(70)
    server.run(scale_the_clocks, 0.01)
    pages[0].reload()
    expect(pages[0].locator(".gogo-progress")).to_contain_text("Matches: 0")
    leader, follower = pages if pages[0].locator("#gogo-place-0 .is-antonio").count() else pages[::-1]
    pick(leader, "lead", "drum")
    says(follower, "Look for: Drum")
    assert_fits_and_is_accessible(follower)
    pick(follower, "show", "drum")
    expect(leader.locator(".gogo-result")).to_contain_text("Nut Babies You all matched 1 time.")
    answer_the_closing_question(server, *pages)


@pytest.mark.own_database
def test_pair_up_to_eat_is_played_to_its_end_by_touch(server, devices):
    pages = sit_down(server, devices, "pair-up-to-eat", *["tablet", "phone"] * 2, reduced_motion="reduce")
    ava, ben, cai, dev = pages
    start(*pages)
    for page, kind in ((ava, "corn"), (cai, "ring"), (ben, "dice"), (dev, "drum")):
        grab(page, kind)
        press(page, "High five!")
        expect(ava.locator(f"#gogo-place-{page.pupil.seat}")).to_contain_text(
            "Thinking" if page is dev else "Stopped"
        )
    pick(ben, "give", "dice")
    pick(dev, "give", "drum")
    assert_accessible(ava)
    pick(ava, "lead", "ring")
    assert "Swap cups with Obafemi!" in has_shown(ava, ".gogo-banner p", "Swap cups")
    for page in (ben, cai, dev):
        press(page, "I have none")
    expect(cai.get_by_role("heading", name="You win!")).to_be_visible()
    expect(ben.locator(".gogo-winner")).to_have_text(["Quillon", "Obafemi"])
    answer_the_closing_question(server, *pages)


def sweep(page, first, last):
    centres = []
    for place in (first, last):
        box = page.locator("#gogo-box button").nth(place).bounding_box()
        centres.append({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
    touch = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", centres[:1]), ("touchMove", centres[1:]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.own_database
def test_eat_a_lot_is_played_to_its_end_by_sweeping(server, devices):
    ava, ben = pages = sit_down(server, devices, "eat-a-lot", "tablet", "phone", show_totals=False)
    start(*pages)
    sweep(ava, 0, 4)
    expect(ava.locator(".gogo-heap .gogo-nut")).to_have_count(5)
    expect(ava.locator(".gogo-total")).to_have_text("? out of 30")
    expect(ben.locator(NOT_GONE)).to_have_count(67)
    grab(ben, "baby", "baby")
    press(ava, "Stop!")
    press(ben, "Clap to stop!")
    pick(ben, "give", "baby")
    expect(ben.locator(".gogo-big-number, .gogo-result")).to_be_visible()
    assert_fits_and_is_accessible(ben)
    expect(ava.locator(".gogo-result")).to_contain_text("You win! You scored 6 nuts.")
    assert "6" in has_shown(ben, ".gogo-big-number", "6")
    answer_the_closing_question(server, *pages)


@pytest.mark.own_database
@pytest.mark.parametrize("screen", ["tablet", "phone"])
def test_stop_counts_straight_after_a_quick_sweep(server, devices, screen):
    ava, ben = pages = sit_down(server, devices, "eat-a-lot", screen, "tablet")
    start(*pages)
    sweep(ava, 0, 4)
    press(ava, "Stop!")
    expect(ben.get_by_role("button", name="Clap to stop!")).to_be_visible()


def test_a_grab_shows_before_the_server_answers_and_a_lost_race_puts_it_right(server, devices):
    ava, ben = pages = sit_down(server, devices, "eat-a-lot", "tablet", "tablet")
    start(*pages)
    held = []
    ava.route("**/move/", lambda route: held.append(route), times=1)
    grab(ava, "mushroom")
    expect(ava.locator(".gogo-heap .is-mushroom")).to_have_count(1)
    grab(ben, "mushroom")
    expect(ava.locator(".gogo-heap .gogo-nut")).to_have_count(0)
    held[0].continue_()
    expect_announced(ava, "Somebody just took that one!")

    for size in (4, 4, 4, 4, 4, 4, 4, 3, 4, 1):
        ava.locator(f'{NOT_GONE}[data-size="{size}"]').first.tap()
    expect_announced(ava, "That one will not fit!")
    expect(ben.locator(NOT_GONE)).to_have_count(62)
    ava.reload()
    expect(ava.locator(".is-heaped .gogo-total")).to_have_text("35 out of 30")
    press(ava, "Stop!")
    expect(ava.locator(".has-spilled")).to_contain_text("Whoops! 2 nuts fell out.")
    expect(ben.locator(NOT_GONE)).to_have_count(64)


@pytest.mark.own_database
def test_the_same_answer_to_the_next_question_counts_however_soon_it_is_typed(server, devices):
    ava, ben, cai = pages = sit_down(server, devices, "keep-on-eating", *["tablet"] * 3)
    start(*pages)
    grab(ava, "ring", "corn")
    grab(ben, "ring", "dice", "baby")
    grab(cai, "drum")
    press(ava, "Stop!")
    press(cai, "Clap to stop!")
    says(cai, "Quillon has Antonio!")
    press(ben, "Clap to stop!")
    pick(ben, "give", "baby")
    pick(ava, "lead", "ring")
    pick(ben, "show", "ring")
    press(cai, "I have none")
    cai.evaluate("performance.now = () => 0")
    for answered in (1, 2):
        cai.locator('[data-key="0"]').tap()
        cai.locator(".keypad-go").tap()
        expect(cai.locator(f'[data-answered="{answered}"]')).to_be_visible()
    assert server.run(recorded_outcomes) == ["wrong"] * 2


@pytest.mark.own_database
def test_a_warm_up_is_played_by_keyboard_alone_with_reduced_motion(server, devices):
    ava, ben = sit_down(server, devices, "keep-on-eating", "laptop", "tablet", reduced_motion="reduce")
    keys, focused = ava.keyboard, ava.locator(":focus")

    def tab_to(selector):
        for _ in range(12):
            if focused.and_(ava.locator(selector)).count():
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    # The cup in the first picture has a 30 on it, which is not to be read out.
    expect(ava.locator("#announcer p", has_text="Grab")).to_have_text(re.compile(r"^Grab"))
    tab_to("#gogo-ready")
    keys.press("Enter")
    start(ben)
    ava.wait_for_selector(BOX_IS_OPEN)
    assert_fits_and_is_accessible(ava)
    keys.press("ArrowDown")
    expect(ava.locator("#gogo-box button").nth(12)).to_be_focused()
    first = focused.get_by_role("img").get_attribute("aria-label")
    keys.press("Enter")
    keys.press("Space")
    expect(ava.locator(".gogo-heap .gogo-nut")).to_have_count(2)
    expect_announced(ava, f"{first}. {first[-1]} out of 30")
    keys.press("Tab")
    keys.press("Enter")
    press(ben, "Clap to stop!")
    expect(ava.locator('[data-move="lead"]').first).to_be_focused()
    expect_announced(ava, "Pick a nut to show!")
    keys.press("ArrowRight")
    expect(ava.locator('[data-move="lead"]').last).to_be_focused()
    keys.press("Enter")
    press(ben, "I have none")
    expect(ava.get_by_label("Your answer")).to_be_focused()
    keys.type(str(server.run(open_question, ava.pupil).answer))
    keys.press("Enter")
    expect_announced(ava, "Yes!")
    answer(server, ben)
    expect(ava.get_by_role("button", name="Play again")).to_be_focused()


@pytest.mark.own_database
def test_the_rules_page_is_accessible_on_a_phone(server, devices):
    (page,) = sit_down(server, devices, "eat-a-lot", "phone")
    page.goto("/rules/nuts-a-gogo/")
    expect(page.get_by_role("heading", name="Eat a Lot")).to_be_visible()
    assert_accessible(page)
