"""The scramble for nuts: `python -m tests.bench.grabs`.

Thirty pupils at tables of six each grab three nuts a second until their cups are full. A grab is timed from
its post until every screen at the table shows that the nut has gone.
"""

import asyncio
import re
import tempfile

from nutty.chance import Chance
from nutty.game import Move
from tests.bench.driver.school import Snapshots, deal_warm_ups, enrol
from tests.bench.driver.tablet import Tablet, Tally, connect
from tests.bench.load import summary
from tests.system.server import Server

PUPILS, SEATS, SCRAMBLES, GRABS_A_SECOND = 30, 6, 5, 3


def grab_that_fits(table, seat):
    """Each pupil has a sixth of the nuts to go for, so that it is clear whose grab a screen is showing."""
    box = table.game.view(table.state, seat).box
    for nut in (nut for nut in box if nut % SEATS == seat):
        move = Move("grab", table.status.scenes[seat], {"nuts": str(nut)})
        if (
            nut
            not in table.game.view(table.game.play(table.state, seat, move, table.changed_at).state, seat).box
        ):
            return move
    return None


def shows_gone(nut):
    return lambda regions: nut in re.findall(r"\d+", regions.get("gogo-gone", ("", ""))[1])


async def scramble(tablet, at_table, snapshots, chance):
    while not all(each.place for each in at_table):
        await asyncio.sleep(0.05)
    table_id, seat = tablet.place
    await tablet.move(Move("ready", snapshots.of(table_id).status.scenes[seat]))
    while not snapshots.of(table_id).status.scenes[seat].startswith("collect"):
        await asyncio.sleep(0.2)
    await asyncio.sleep(chance.between(0, 1 / GRABS_A_SECOND))
    while move := grab_that_fits(snapshots.of(table_id), seat):
        arrivals = [each.expect(shows_gone(move.details["nuts"])) for each in at_table]
        await asyncio.gather(tablet.move(move, arrivals), asyncio.sleep(1 / GRABS_A_SECOND))


async def run(server):
    tally, snapshots, pupils = Tally(), Snapshots(server), server.run(enrol, PUPILS)
    groups = [pupils[first : first + SEATS] for first in range(0, PUPILS, SEATS)]
    async with connect(server) as http:
        for number in range(SCRAMBLES):
            table_ids = server.run(deal_warm_ups, [[pupil.pk for pupil in group] for group in groups])
            browsing, playing = [], []
            for table_id, group in zip(table_ids, groups, strict=True):
                tablets = [Tablet(http, pupil, tally) for pupil in group]
                browsing += [asyncio.create_task(each.browse(f"/tables/{table_id}/")) for each in tablets]
                playing += [
                    scramble(each, tablets, snapshots, Chance(number, table_id, seat))
                    for seat, each in enumerate(tablets)
                ]
            await asyncio.gather(*playing)
            for task in browsing:
                task.cancel()
    return summary(tally)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for name, value in asyncio.run(run(server)).items():
            print(f"{name}: {value}")
