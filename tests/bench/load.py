"""Whole lessons under load: `python -m tests.bench.load --pupils 300 --seconds 60`.

Classes of thirty play Nutty Nines, each with its console and projector open. Every pupil moves every two
seconds, and follows the lesson to a new table when a game ends. A play is timed from its post until every
screen at its table shows it; an answer to a quick question, which is private, until the pupil's own does.
Now and then each teacher adds two minutes, which is timed until the console and the projector show it.
So are pupils' plays until the console changes, and their right answers until the projector does.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from math import nan
from pathlib import Path

import psutil

from nutty.chance import Chance
from nutty.game import Move, Strength
from tests.bench.driver.school import Snapshots, begin_lessons
from tests.bench.driver.tablet import Tablet, Tally, connect
from tests.system.processes import CHECKOUT
from tests.system.server import Server
from tests.system.stores import PostgreSQL, Redis

SEATS = 4
MOVE_EVERY = 2.0
WARM_UP_SECONDS = 6
TEACHER_ACTS_EVERY = 30


def choose(table, seat, chance):
    view, scene = table.game.view(table.state, seat), table.status.scenes[seat]
    if seat in table.status.to_move:
        return replace(table.game.bot_move(view, Strength.STEADY, chance).move, scene=scene)
    if view.own.quiz.question and not table.status.finished:
        return Move("answer", scene, {"answer": str(view.own.quiz.question.answer + chance.happens(0.2))})
    return None


async def take_a_turn(tablet, classmates, screens, snapshots, chance):
    table_id, seat = tablet.place
    table = snapshots.of(table_id)
    move = choose(table, seat, chance)
    if move is None:
        return
    arrivals = [tablet.expect(lambda regions: "table-scene" in regions)]
    if move.kind != "answer":
        others = [
            other
            for other in classmates
            if other is not tablet and other.place and other.place[0] == table_id
        ]
        arrivals += [other.expect(lambda regions: f"nines-seat-{seat}" in regions) for other in others]
    await tablet.move(move, arrivals, also_on=screen_for(move, table.state.seats[seat], *screens))


def screen_for(move, seat, console, projector):
    """A play changes the cards on the console, and a right answer the count on the projector."""
    if move.kind != "answer":
        return console
    return projector if move.details["answer"] == str(seat.quiz.question.answer) else None


async def play(tablet, classmates, screens, snapshots, chance):
    due = time.perf_counter() + chance.between(0, MOVE_EVERY)
    while True:
        await asyncio.sleep(max(0, due - time.perf_counter()))
        due = max(due + MOVE_EVERY, time.perf_counter())
        if tablet.place:
            await take_a_turn(tablet, classmates, screens, snapshots, chance)


async def teach(lesson_id, console, projector, chance, waits):
    while True:
        await asyncio.sleep(chance.between(0, 2 * TEACHER_ACTS_EVERY))
        shown = [
            console.expect(lambda regions: "console-clock" in regions),
            projector.expect(lambda regions: "projector-top" in regions),
        ]
        began = time.perf_counter()
        await console.post(f"/lessons/{lesson_id}/add-time/")
        await asyncio.wait(shown, timeout=60)
        waits.append(max(each.result() if each.done() else time.perf_counter() for each in shown) - began)


@asynccontextmanager
async def playing(server, lessons):
    """Gives the tally, which starts once everybody has been playing for a few seconds."""
    tally, snapshots = Tally(), Snapshots(server)
    async with connect(server) as http, asyncio.TaskGroup() as group:
        tasks, classes, screens = [], [], {}
        for lesson_id, teacher, pupils in lessons:
            classes.append([Tablet(http, pupil, tally) for pupil in pupils])
            tasks += [group.create_task(tablet.browse("/lesson/join/")) for tablet in classes[-1]]
            screens[lesson_id] = Tablet(http, teacher, tally), Tablet(http, teacher, tally)
            for screen, page in zip(screens[lesson_id], ("", "projector/"), strict=True):
                tasks.append(group.create_task(screen.browse(f"/lessons/{lesson_id}/{page}")))
            async with asyncio.timeout(120):
                while not all(tablet.place for tablet in classes[-1]):
                    await asyncio.sleep(0.05)
        for tablets, pair in zip(classes, screens.values(), strict=True):
            tasks += [
                group.create_task(play(each, tablets, pair, snapshots, Chance(len(tasks), place)))
                for place, each in enumerate(tablets)
            ]
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.milliseconds.clear()
        tally.stale_seconds.clear()
        tally.pages = tally.refused = tally.new_games = 0
        for lesson_id, pair in screens.items():
            tasks.append(group.create_task(teach(lesson_id, *pair, Chance(lesson_id), tally.screen_seconds)))
        yield tally
        for task in tasks:
            task.cancel()


def cpu_seconds(server):
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


async def run(server, lessons, seconds):
    async with playing(server, lessons) as tally:
        used_before, memory, tenths = cpu_seconds(server), [], []
        psutil.cpu_times_percent()
        for _ in range(10):
            moves_before = len(tally.milliseconds)
            await asyncio.sleep(seconds / 10)
            memory.append(server.memory())
            tenths.append(tally.milliseconds[moves_before:])
        used = cpu_seconds(server) - used_before
        return summary(tally) | {
            "memory": max(memory),
            "memory_mb": [round(each / 1e6) for each in memory],
            "p95_ms_by_tenths": [round(statistics.quantiles(each, n=20)[-1]) for each in tenths],
            "cpu_percent": round(100 * used / seconds),
            # Time for which a virtual machine's host kept its cores from it.
            "stolen_percent": getattr(psutil.cpu_times_percent(), "steal", 0.0),
            "cpu_ms_a_move": round(1000 * used / len(tally.milliseconds), 2),
            "pages": tally.pages,
            "new_games_without_a_page": tally.new_games,
            "slowest_console_or_projector_s": round(max(tally.screen_seconds, default=nan), 2),
            "stalest_console_or_projector_s": round(max(tally.stale_seconds, default=nan), 2),
        }


def summary(tally):
    cuts = statistics.quantiles(tally.milliseconds, n=100)
    return {
        "moves": len(tally.milliseconds),
        "median_ms": round(cuts[49], 1),
        "p95_ms": round(cuts[94], 1),
        "p99_ms": round(cuts[98], 1),
        "refused": tally.refused,
        "errors": len(tally.errors),
        "first_errors": tally.errors[:3],
    }


@contextmanager
def serving(release=None, district=False):
    """One process on SQLite. A district is two, with beat and workers, on a new PostgreSQL and Redis."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        stores = {}
        if district:
            stores["DATABASE_URL"] = running.enter_context(PostgreSQL()).url
            stores["REDIS_URL"] = running.enter_context(Redis(folder)).url
        server = Server(folder, "--processes", 2 if district else 1, checkout=release or CHECKOUT, **stores)
        running.enter_context(server)
        for command in (["beat"], ["worker", "clocks"], ["worker", "chores"]) if district else ():
            running.enter_context(server.beside(*command))
        yield server


def measure(pupils, seconds, release=None, district=False):
    with serving(release, district) as server:
        lessons = server.run(begin_lessons, pupils)
        # The driver's own pauses would be counted against the server.
        gc.freeze()
        gc.set_threshold(200_000)
        return asyncio.run(run(server, lessons, seconds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--release", type=Path, help="a folder that holds another release, to run instead")
    parser.add_argument("--district", action="store_true", help="CPU and memory are then the web processes'")
    for name, value in measure(**vars(parser.parse_args())).items():
        print(f"{name}: {value}")
