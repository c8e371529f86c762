"""Moves as the server plays them: together, on the games thread."""

import asyncio
import threading
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.urls import reverse
from django.utils import timezone

from classroom.actions import sessions
from classroom.actions.lessons import attending, running
from classroom.live import stream
from classroom.live.hub import Hub
from classroom.models import LogEntry, Table, Turn, User
from classroom.models.tablets import SCHOOL_DAY
from nutty.game import Options
from nutty.lessons.plans import PlannedActivity
from tests.web import routes
from tests.web.cast import make_pupils, signed_in
from tests.web.live.asgi import MOVES, Reader, post
from tests.web.tables.playing import deal, stored

pytestmark = pytest.mark.django_db(transaction=True)


def pick_up(table, seat, client, move_id="a", **headers):
    """Not sent until it is awaited."""
    move = {"id": move_id, "kind": "pick-up", "scene": stored(table).status.scenes[seat]}
    return lambda: post(client, reverse("move", args=[table.pk]), move, **headers)


async def in_one_batch(moves):
    begun, go = threading.Event(), threading.Event()
    Hub.here().games.take_a_turn(lambda: (begun.set(), go.wait()))
    begun.wait()
    sending = [asyncio.create_task(move()) for move in moves]
    await asyncio.sleep(0)
    go.set()
    return await asyncio.gather(*sending)


def statuses(replies):
    return [status for status, _, _ in replies]


def hand_sizes(table):
    return [len(seat.hand) for seat in stored(table).state.seats]


@pytest.fixture
def commits(monkeypatch):
    """Counts commits. While it holds an error, they fail with that."""
    made, real = [], type(connection._connections["default"])._commit

    def commit(self):
        if made and isinstance(made[-1], Exception):
            raise made[-1]
        made.append(real(self))

    monkeypatch.setattr(type(connection._connections["default"]), "_commit", commit)
    return made


@pytest.fixture
def two_tables(cast):
    pupils = make_pupils(cast.school_class, 4)
    dealt = [deal(*pupils[:2]), deal(*pupils[2:])]
    clients = list(map(signed_in, pupils))
    return dealt, clients, [pick_up(dealt[n // 2], n % 2, client) for n, client in enumerate(clients)]


def test_waiting_moves_share_one_commit_and_a_repeat_among_them_counts_once(two_tables, commits):
    dealt, _, moves = two_tables
    assert statuses(asyncio.run(in_one_batch([*moves, moves[0]]))) == [204] * 5
    assert len(commits) == 1
    assert list(map(hand_sizes, dealt)) == [[10, 10]] * 2
    assert list(dealt[0].log.values_list("number", flat=True)) == [0, 1, 2]
    assert Turn.objects.count() == 4


def test_a_failed_commit_apologises_to_its_whole_batch_and_shows_nothing(two_tables, commits):
    dealt, clients, moves = two_tables

    async def play():
        reader = await Reader(stream.Streams(), clients[0], f"table:{dealt[0].pk}:0").opened()
        commits.append(OperationalError("The disk has gone."))
        failed = await in_one_batch(moves)
        logged = await Hub.here().off_loop(LogEntry.objects.count)
        assert reader.inbox.empty()
        commits.clear()
        return failed, logged, await in_one_batch(moves), await reader.regions()

    failed, logged, again, shown = asyncio.run(play())
    assert (statuses(failed), logged) == ([503] * 4, 2)
    assert b"Your work so far is safe" in failed[0][2]
    assert statuses(again) == [204] * 4
    assert "table-scene" in shown
    assert list(map(hand_sizes, dealt)) == [[10, 10]] * 2


@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        (lambda table: Table.objects.filter(pk=table.pk).update(snapshot="{"), 200),
        (lambda table: LogEntry.objects.create(table=table, number=1, entry=""), 500),
    ],
    ids=["unreadable", "unstorable"],
)
def test_a_broken_table_spoils_no_other_in_its_batch(two_tables, spoil, status):
    dealt, _, moves = two_tables
    spoil(dealt[0])
    assert statuses(asyncio.run(in_one_batch(moves))) == [status, status, 204, 204]
    assert hand_sizes(dealt[1]) == [10, 10]


def test_a_refused_move_gets_its_words_and_the_others_count(cast):
    table, ava, ben = deal(cast.pupil, cast.classmate), signed_in(cast.pupil), signed_in(cast.classmate)
    replies = asyncio.run(
        in_one_batch([pick_up(table, 0, ava), pick_up(table, 0, ava, "b"), pick_up(table, 1, ben)])
    )
    assert statuses(replies) == [204, 200, 204]
    assert (replies[1][1]["nutty-refused"], replies[1][2]) == (
        "true",
        b"The game has moved on. Have another look.",
    )
    assert hand_sizes(table) == [10, 10]


def test_of_every_role_only_the_seat_s_own_pupil_moves(cast):
    table, roles = deal(cast.pupil), sorted(routes.ANYONE)
    replies = asyncio.run(
        in_one_batch([pick_up(table, 0, signed_in(getattr(cast, role, None))) for role in roles])
    )
    assert {role for role, status in zip(roles, statuses(replies), strict=True) if status == 204} == {"pupil"}


@pytest.mark.parametrize(
    ("change", "headers"),
    [
        (lambda pupil: sessions.sign_out_everywhere([pupil.pk]), {}),
        (lambda pupil: User.objects.filter(pk=pupil.pk).update(is_active=False), {}),
        (lambda pupil: pupil.seats.update(has_left=True), {}),
        (None, {"x_csrftoken": "b" * 32}),
        (None, {"origin": "http://elsewhere.example"}),
        (None, {"host": "no host"}),
        (None, {"nutty_stamp": "999999"}),
    ],
    ids=["signed out", "archived", "unseated", "wrong token", "another site", "bad host", "another's page"],
)
@pytest.mark.parametrize("has_played", [False, True])
def test_a_move_that_the_ordinary_route_would_refuse_is_not_played(cast, change, headers, has_played):
    client = signed_in(cast.pupil)
    if has_played:
        earlier = pick_up(deal(cast.pupil, cast.classmate), 0, client)
        assert statuses(asyncio.run(in_one_batch([earlier]))) == [204]
        Hub.running.stop()
    table = deal(cast.pupil, cast.classmate)
    move = pick_up(table, 0, client, **headers)
    if change:
        change(cast.pupil)
    assert statuses(asyncio.run(in_one_batch([move]))) != [204]
    assert hand_sizes(table) == [9, 9]


def test_a_session_that_has_been_making_moves_still_ends_with_the_school_day(cast):
    client, first, second = signed_in(cast.pupil), deal(cast.pupil), deal(cast.pupil, cast.classmate)

    async def play(early, late):
        replies = await in_one_batch([early])
        with time_machine.travel(timezone.now() + SCHOOL_DAY + timedelta(seconds=2)):
            return replies + await in_one_batch([late])

    early, late = statuses(asyncio.run(play(pick_up(first, 0, client), pick_up(second, 0, client))))
    assert (early == 204, late == 204, hand_sizes(second)) == (True, False, [9, 9])


def test_another_pupil_s_stamp_is_noticed_in_the_body_too(cast):
    table, client = deal(cast.pupil, cast.classmate), signed_in(cast.pupil)
    move = {"id": "a", "kind": "pick-up", "scene": stored(table).status.scenes[0], "stamp": "999999"}
    asyncio.run(post(client, reverse("move", args=[table.pk]), move))
    assert hand_sizes(table) == [9, 9]


def test_a_browser_s_moves_skip_the_ordinary_route_and_unusual_ones_are_played_by_it(two_tables, monkeypatch):
    (dealt, clients, _), passed_on, ordinary = two_tables, [], MOVES._ordinary_route
    monkeypatch.setattr(MOVES, "_ordinary_route", lambda request: passed_on.append(1) or ordinary(request))
    usual = {"content_type": "application/x-www-form-urlencoded;charset=UTF-8", "origin": "http://testserver"}
    moves = [pick_up(dealt[0], 0, clients[0], **usual), pick_up(dealt[0], 1, clients[1], referer="a" * 9000)]
    assert statuses(asyncio.run(in_one_batch(moves))) == [204, 204]
    assert (hand_sizes(dealt[0]), passed_on) == ([10, 10], [1])


def test_a_watched_table_meets_its_deadline_with_no_sweep(cast, monkeypatch):
    table, client = deal(cast.pupil, cast.classmate, options=Options(turn_seconds=10)), signed_in(cast.pupil)

    async def watch():
        reader = await Reader(stream.Streams(), client, f"table:{table.pk}:0").opened()
        monkeypatch.setattr("django.utils.timezone.now", lambda: table.due_at)
        monkeypatch.setattr("classroom.live.games_thread.time.time", table.due_at.timestamp)
        await reader.until("table-scene")

    asyncio.run(watch())
    assert hand_sizes(table) == [10, 10]


def test_the_console_finds_a_move_by_itself(cast):
    now = timezone.now()
    lesson = running.start(cast.school_class, cast.teacher, [PlannedActivity("nines", 10, {})], now=now)
    for pupil in (cast.pupil, cast.classmate):
        attending.arrive(lesson, pupil, now=now)
    running.move_on(lesson, now=now)
    seat, teacher = cast.pupil.seats.get(), signed_in(cast.teacher)
    move = pick_up(seat.table, seat.number, signed_in(cast.pupil))

    async def watch():
        console = await Reader(stream.Streams(), teacher, f"console:{lesson.pk}").opened()
        await move()
        return await asyncio.wait_for(console.until("console-tables"), 20)

    assert "10 cards" in asyncio.run(watch())["regions"]["console-tables"][1]
