"""A browser without the drawing: it loads pages, listens to their stream, and goes where it is sent."""

import asyncio
import html
import re
import secrets
import time
from dataclasses import dataclass, field

import aiohttp
import msgspec

GIVE_UP_SECONDS = 15
_ROOM = re.compile(r'data-room="([^"]+)"')
_GO = re.compile(r"<a[^>]* data-go[^>]*>")


@dataclass
class Tally:
    milliseconds: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    refused: int = 0
    pages: int = 0
    new_games: int = 0
    screen_seconds: list = field(default_factory=list)
    stale_seconds: list = field(default_factory=list)


class Tablet:
    def __init__(self, http, person, tally):
        self.http, self.headers, self.tally = http, person.headers, tally
        self.path = ""
        self.place = None
        """(table, seat), once that table's stream has spoken."""
        self._expected = []
        self._stale_since = None

    async def browse(self, path):
        while True:
            try:
                path = await self._listen(await self._load(path))
            except (aiohttp.ClientError, TimeoutError) as error:
                self.tally.errors.append(f"{path}: {error!r}")
                await asyncio.sleep(1)
            self.place = None
            self._expect_nothing()

    def _expect_nothing(self):
        for _, arrival in self._expected:
            arrival.cancel()
        self._expected = []

    async def _load(self, path):
        async with self.http.get(path, headers=self.headers, raise_for_status=True) as response:
            self.path = response.url.path
            self.tally.pages += 1
            return _ROOM.findall(await response.text())

    async def _listen(self, rooms):
        table = next((room.split(":") for room in rooms if room.startswith("table:")), None)
        query = [("room", room) for room in rooms]
        async with self.http.get(
            "/live/stream/", params=query, headers=self.headers, raise_for_status=True
        ) as stream:
            async for line in stream.content:
                if line.startswith(b"data: "):
                    message = msgspec.json.decode(line[6:])
                    regions = message["regions"]
                    if moved := message.get("moved"):
                        table, self.path = moved["room"].split(":"), moved["page"]
                        self.tally.new_games += 1
                        self._expect_nothing()
                    self._notice(regions)
                    if table and "table-scene" in regions:
                        self.place = int(table[1]), int(table[2])
                    if elsewhere := self._sent_to(regions):
                        return elsewhere
        raise aiohttp.ClientError("the stream ended")

    def fall_behind(self):
        """Something has happened that this screen should show. It is timed until the screen changes."""
        self._stale_since = self._stale_since or time.perf_counter()

    def _notice(self, regions):
        if regions and self._stale_since:
            self.tally.stale_seconds.append(time.perf_counter() - self._stale_since)
            self._stale_since = None
        for shows, arrival in self._expected:
            if not arrival.done() and shows(regions):
                arrival.set_result(time.perf_counter())
        self._expected = [each for each in self._expected if not each[1].done()]

    def _sent_to(self, regions):
        link = _GO.search(regions.get("lesson-follow", ("", ""))[1])
        if link:
            attributes = {
                name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', link[0])
            }
            may_stay = attributes.get("data-unless") and re.search(attributes["data-unless"], self.path)
            if attributes["href"] != self.path and not may_stay:
                return attributes["href"]
        return None

    def expect(self, shows):
        """The time at which a message first passes this test."""
        arrival = asyncio.get_running_loop().create_future()
        self._expected.append((shows, arrival))
        return arrival

    async def post(self, path):
        try:
            async with self.http.post(
                path, headers=self.headers | {"HX-Request": "true"}, raise_for_status=True
            ):
                pass
        except aiohttp.ClientError as error:
            self.tally.errors.append(f"{path}: {error!r}")

    async def move(self, move, arrivals=(), also_on=None):
        """Post a move, and time it until the last of `arrivals`. `also_on` is a teacher's screen."""
        data = {**move.details, "kind": move.kind, "scene": move.scene, "id": secrets.token_hex(4)}
        address, headers = f"/tables/{self.place[0]}/move/", self.headers | {"HX-Request": "true"}
        began = time.perf_counter()
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                async with self.http.post(
                    address, data=data, headers=headers, raise_for_status=True
                ) as response:
                    await response.read()
                if "Nutty-Refused" in response.headers:
                    self.tally.refused += 1
                elif arrivals:
                    if also_on:
                        also_on.fall_behind()
                    await asyncio.wait(arrivals)
                    if times := [arrival.result() for arrival in arrivals if not arrival.cancelled()]:
                        self.tally.milliseconds.append((max(times) - began) * 1000)
        except (aiohttp.ClientError, TimeoutError) as error:
            self.tally.errors.append(f"{move.kind}: {error!r}")
        finally:
            for arrival in arrivals:
                arrival.cancel()


def connect(server):
    return aiohttp.ClientSession(
        server.url,
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=120),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=None),
    )
