"""Whole lessons under load: `python -m tests.bench.load --pupils 300 --seconds 60`.

Classes of thirty play Nutty Nines, each with its console and projector open. Every pupil moves every two
seconds, and follows the lesson to a new table when a game ends. A play is timed from its post until every
screen at its table shows it; an answer to a quick question, which is private, until the pupil's own does.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace

import psutil

from nutty.chance import Chance
from nutty.game import Move, Strength
from tests.bench.driver.school import Snapshots, begin_lessons
from tests.bench.driver.tablet import Tablet, Tally, connect
from tests.system.server import Server

SEATS = 4
MOVE_EVERY = 2.0
WARM_UP_SECONDS = 6


def choose(table, seat, chance):
    view, scene = table.game.view(table.state, seat), table.status.scenes[seat]
    if seat in table.status.to_move:
        return replace(table.game.bot_move(view, Strength.STEADY, chance).move, scene=scene)
    if view.own.quiz.question and not table.status.finished:
        return Move("answer", scene, {"answer": str(view.own.quiz.question.answer + chance.happens(0.2))})
    return None


async def take_a_turn(tablet, classmates, snapshots, chance):
    table_id, seat = tablet.place
    move = choose(snapshots.of(table_id), seat, chance)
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
    await tablet.move(move, arrivals)


async def play(tablet, classmates, snapshots, chance):
    due = time.perf_counter() + chance.between(0, MOVE_EVERY)
    while True:
        await asyncio.sleep(max(0, due - time.perf_counter()))
        due = max(due + MOVE_EVERY, time.perf_counter())
        if tablet.place:
            await take_a_turn(tablet, classmates, snapshots, chance)


async def run(server, lessons, seconds):
    tally, snapshots, process = Tally(), Snapshots(server), psutil.Process(server.process.pid)
    async with connect(server) as http, asyncio.TaskGroup() as group:
        tasks, classes = [], []
        for lesson_id, teacher, pupils in lessons:
            classes.append([Tablet(http, pupil, tally) for pupil in pupils])
            tasks += [group.create_task(tablet.browse("/lesson/join/")) for tablet in classes[-1]]
            for page in (f"/lessons/{lesson_id}/", f"/lessons/{lesson_id}/projector/"):
                tasks.append(group.create_task(Tablet(http, teacher, tally).browse(page)))
            async with asyncio.timeout(120):
                while not all(tablet.place for tablet in classes[-1]):
                    await asyncio.sleep(0.05)
        for tablets in classes:
            tasks += [
                group.create_task(play(each, tablets, snapshots, Chance(len(tasks), place)))
                for place, each in enumerate(tablets)
            ]
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.milliseconds.clear()
        tally.pages = tally.refused = 0
        process.cpu_percent()
        memory = []
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            memory.append(server.memory())
        figures = {"memory": max(memory), "memory_mb": [round(each / 1e6) for each in memory]}
        figures |= summary(tally) | {"cpu_percent": process.cpu_percent(), "pages": tally.pages}
        for task in tasks:
            task.cancel()
    return figures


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


def measure(pupils, seconds):
    """On SQLite, or on the empty database and the Redis that DATABASE_URL and REDIS_URL name."""
    stores = {name: os.environ[name] for name in ("DATABASE_URL", "REDIS_URL") if name in os.environ}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        server = running.enter_context(Server(folder, **stores))
        if "REDIS_URL" in stores:
            running.enter_context(server.beside("beat"))
            running.enter_context(server.beside("worker", "clocks"))
        lessons = server.run(begin_lessons, pupils)
        return asyncio.run(run(server, lessons, seconds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=60)
    for name, value in measure(**vars(parser.parse_args())).items():
        print(f"{name}: {value}")
