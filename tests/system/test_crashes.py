"""Things that break in the middle of a lesson. Every move that was acknowledged is counted afterwards."""

import random
import time

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.system.lesson import (
    Players,
    begin_lesson,
    play_one_move,
    table_rows,
)
from tests.system.processes import wait_until


def scene_on(page):
    return page.locator("#table-scene [data-scene]").get_attribute("data-scene")


def scene_stored(table_id, seat):
    from nutty.snapshot import table_from_json

    return table_from_json(table_rows()[table_id]["snapshot"]).status.scenes[seat]


def test_twenty_kills_at_random_moments_lose_no_move_and_the_page_comes_back(server, devices):
    lesson = server.run(begin_lesson, 4)
    watcher, busy = lesson.pupils[0], lesson.pupils[4:]
    devices.allow_outages()
    page = watcher.sign_in(devices.open(server), server)
    page.goto(f"/tables/{watcher.table}/")
    page.evaluate("window.neverReloaded = true")
    chance = random.Random(9)
    with Players(server, busy, pause=0) as players:
        for kill in range(20):
            players.wait_for_moves(3)
            time.sleep(chance.uniform(0, 0.1))
            server.kill()
            if kill == 0:
                expect(page.locator("#offline")).to_be_visible()
            server.start()
        players.wait_for_moves(3)
    players.assert_nothing_lost()

    before = scene_on(page)
    while server.run(scene_stored, watcher.table, watcher.seat) == before:
        play_one_move(server, lesson.pupils[:4])
    wait_until(lambda: scene_on(page) == server.run(scene_stored, watcher.table, watcher.seat), "the page")
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("window.neverReloaded")
    assert "Traceback" not in server.log


@pytest.mark.own_database
@pytest.mark.skipif(
    not hasattr(psutil.Process, "rlimit"), reason="Only Linux can limit another process's files"
)
def test_a_full_disk_gets_plain_words_and_play_resumes_when_there_is_room(server):
    lesson = server.run(begin_lesson)
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    with Players(server, lesson.pupils) as players:
        players.wait_for_moves(6)
        # From here the server's writes to any file fail, beyond the few that its log needs.
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))
        wait_until(lambda: players.apologies, "an apology")
        assert "its computer is full" in players.apologies[0]
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        players.wait_for_moves(6)
    players.assert_nothing_lost()
    assert server.log.count("The disk is full") == 1
    assert "Traceback" not in server.log


def corrupt(table_id, snapshot):
    from django.utils import timezone

    from classroom.models import Table

    Table.objects.filter(pk=table_id).update(snapshot=snapshot, due_at=timezone.now())


def test_a_corrupt_game_spoils_no_other_and_does_not_stop_a_restart(server):
    lesson = server.run(begin_lesson, 3)
    first, second = lesson.pupils[0], lesson.pupils[4]
    with Players(server, lesson.pupils[8:]) as players:
        players.wait_for_moves(2)
        server.run(corrupt, first.table, '{"format": 1, "game": "nines", "sta')
        wait_until(lambda: server.run(table_rows)[first.table]["finished_at"], "the sweep to close it")
        players.wait_for_moves(2)
        server.stop()
        server.run(corrupt, second.table, "[]")
        server.start()
        players.wait_for_moves(2)
    players.assert_nothing_lost()
    for pupil in (first, second):
        page = httpx.get(f"{server.url}/tables/{pupil.table}/", headers=pupil.headers, follow_redirects=True)
        assert page.status_code == 200
    assert httpx.get(server.url, headers=lesson.teacher.headers, follow_redirects=True).status_code == 200
