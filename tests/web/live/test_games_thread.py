"""How the games thread shares itself between moves and other work."""

import asyncio
import threading
from functools import partial
from types import SimpleNamespace

import pytest

from classroom.live import games_thread


@pytest.fixture
def order(monkeypatch):
    """What was done, on a clock by which a batch of moves takes 10 ms and a turn 5 ms."""
    done = []
    clock = SimpleNamespace(
        time=lambda: 0.0, perf_counter=lambda: sum(0.01 if each == "moves" else 0.005 for each in done)
    )
    monkeypatch.setattr(games_thread, "time", clock)
    return done


def held_up():
    """A games thread that is busy, and what lets it go on."""
    games, begun, go = games_thread.GamesThread(), threading.Event(), threading.Event()
    games.take_a_turn(lambda: (begun.set(), go.wait()))
    begun.wait()
    return games, go.set


@pytest.mark.parametrize(("late_by", "turns_taken"), [(0, 8), (1, pytest.approx(42, abs=1))])
def test_moves_go_first_and_other_work_has_its_share_however_many_moves_wait(order, late_by, turns_taken):
    """That is 30% of the time, or 70% once it is late."""

    def play(moves):
        order.append("moves")

    async def do_it_all():
        games, go = held_up()
        turn = partial(games.take_a_turn, partial(order.append, "turn"), patience=-late_by)
        turns = [asyncio.wrap_future(turn()) for _ in range(60)]
        moves = [games.submit(play, move) for move in range(10 * games_thread.LARGEST_BATCH)]
        go()
        await asyncio.gather(*turns, *moves)
        games.stop()

    asyncio.run(do_it_all())
    assert order[0] == "moves"
    while_moves_waited = order[: len(order) - order[::-1].index("moves")]
    assert (while_moves_waited.count("moves"), while_moves_waited.count("turn")) == (10, turns_taken)


def test_each_alarm_rings_once_at_the_last_time_that_it_was_set_for(monkeypatch):
    now, rung = [0.0], []
    monkeypatch.setattr(games_thread, "time", SimpleNamespace(time=lambda: now[0], perf_counter=lambda: 0.0))
    games, ring = games_thread.GamesThread(), rung.extend

    def rung_by(when):
        now[0] = when
        games.take_a_turn(lambda: None).result()
        return games.take_a_turn(rung.copy).result()

    for key, when in [(1, 10), (1, 30), (2, 40), (2, 20), (3, 5), (3, None)]:
        games.set_alarm(when, ring, key)
    assert [rung_by(when) for when in (15, 20, 35, 50)] == [[], [2], [2, 1], [2, 1]]
    games.stop()


def test_while_moves_wait_deadlines_are_gathered_and_none_is_lost(monkeypatch):
    """A batch of moves takes 30 ms here, and a deadline passes during each."""
    now, rung = [0.0], []
    monkeypatch.setattr(games_thread, "time", SimpleNamespace(time=lambda: now[0], perf_counter=lambda: 0.0))

    def play(moves):
        now[0] += 0.03

    async def do_it_all():
        games, go = held_up()
        for key in range(1, 11):
            games.set_alarm(0.03 * key - 0.001, rung.append, key)
        moves = [games.submit(play, move) for move in range(10 * games_thread.LARGEST_BATCH)]
        go()
        await asyncio.gather(*moves)
        games.take_a_turn(lambda: None).result()
        games.stop()

    asyncio.run(do_it_all())
    assert rung == [[1], [2, 3, 4, 5], [6, 7, 8, 9], [10]]


def test_a_patient_turn_gives_way_but_only_for_so_long(monkeypatch):
    now, done = [0.0], []
    monkeypatch.setattr(games_thread, "time", SimpleNamespace(time=lambda: 0.0, perf_counter=lambda: now[0]))
    games, go = held_up()
    games.take_a_turn(lambda: done.append("dealing"), patience=1)
    now[0] = 0.9
    games.take_a_turn(lambda: done.append("a console"))
    now[0] = 1.1
    last = games.take_a_turn(lambda: done.append("a later console"))
    go()
    last.result()
    games.stop()
    assert done == ["a console", "dealing", "a later console"]


@pytest.mark.parametrize(("error", "raised"), [(ValueError, ValueError), (StopIteration, RuntimeError)])
def test_each_in_a_batch_gets_its_own_result_or_error_whoever_has_given_up(error, raised):
    def halve(numbers):
        return [error(number) if number % 2 else number // 2 for number in numbers]

    async def do_it_all():
        games, go = held_up()
        four, gone, three, six = (games.submit(halve, number) for number in (4, 8, 3, 6))
        gone.cancel()
        go()
        results = await asyncio.gather(four, three, six, return_exceptions=True)
        games.stop()
        return results

    four, three, six = asyncio.run(do_it_all())
    assert (four, type(three), six) == (2, raised, 3)
