"""Nutty beside two peers, in one run: `python -m tests.bench.peers [live|start]`.

live: the time for a move to reach a whole table, against a card game on boardgame.io (needs Node.js),
      and then the wait for the next question in practice and in a round.
start: time to start, memory at rest and the bytes of a pupil's first page, against Kolibri (needs Chromium).
The peers are installed from npm and PyPI into a folder outside the checkout. Everything listens on loopback.
"""

import argparse
import http.client
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import platformdirs
import psutil
from playwright.sync_api import sync_playwright

from tests.bench import load, practice
from tests.system.browser import QUIET, bytes_to_show, find_chromium
from tests.system.processes import Program, free_port
from tests.system.server import Server

BOARDGAME = "boardgame.io@0.50.2"
KOLIBRI = "kolibri==0.19.5"
SCRIPTS = Path(__file__).with_name("boardgame")
STARTS = 3
SETTLE_SECONDS = 5


class Boardgame(Program):
    def __init__(self, installed, folder):
        if not (installed / "node_modules/boardgame.io").exists():
            install = ["install", "--silent", "--no-audit", "--no-fund", "--prefix", installed, BOARDGAME]
            subprocess.run([shutil.which("npm"), *install], check=True)
        self.port = free_port()
        self.environment = os.environ | {
            "NODE_PATH": str(installed / "node_modules"),
            "NODE_ENV": "production",
        }
        super().__init__(["node", SCRIPTS / "server.cjs", self.port], folder / "log", env=self.environment)

    def is_ready(self):
        return "listening" in self.log

    def play(self, pupils, seats, seconds):
        command = ["node", SCRIPTS / "pupils.cjs", *map(str, (self.port, pupils, seats, seconds, 2))]
        played = json.loads(
            subprocess.run(command, env=self.environment, check=True, capture_output=True).stdout
        )
        return {
            "moves": len(played["milliseconds"]),
            "median_ms": statistics.median(played["milliseconds"]),
            "p95_ms": statistics.quantiles(played["milliseconds"], n=20)[-1],
            "errors": played["errors"],
            "memory": self.memory(),
        }


class Kolibri(Program):
    """One facility with no content, and with its pings and its search for other devices switched off."""

    def __init__(self, installed, folder):
        kolibri = installed / "bin/kolibri"
        if not kolibri.exists():
            venv.create(installed, with_pip=True)
            subprocess.run([installed / "bin/python", "-m", "pip", "install", "--quiet", KOLIBRI], check=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        environment = os.environ | {
            "KOLIBRI_HOME": str(folder / "kolibri"),
            "KOLIBRI_LISTEN_ADDRESS": "127.0.0.1",
            "KOLIBRI_DISABLE_PING": "True",
            "KOLIBRI_ZEROCONF_ENABLED": "False",
            # Its pages ask whether these two services of its makers are there.
            "KOLIBRI_CENTRAL_CONTENT_BASE_URL": self.url,
            "KOLIBRI_DATA_PORTAL_SYNCING_BASE_URL": self.url,
        }
        environment.pop("DJANGO_SETTINGS_MODULE", None)
        school = ["--facility=Made up", "--preset=formal", "--language_id=en", "--noinput"]
        teacher = ["--superusername=teacher", f"--superuserpassword={os.urandom(8).hex()}"]
        provision = [kolibri, "manage", "provisiondevice", *school, *teacher]
        subprocess.run(provision, env=environment, check=True, capture_output=True)
        start = [kolibri, "start", "--foreground", f"--port={self.port}"]
        super().__init__(start, folder / "kolibri.log", env=environment)

    def is_ready(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", "/api/public/info/")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()


def first_page_bytes(server, ready):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        return bytes_to_show(browser.new_page(locale="en-GB"), server.url, until=ready)


def at_rest(server, ready):
    server.start().stop()  # The first start makes the database and compiles the code.
    seconds = []
    for _ in range(STARTS):
        server.stop()
        began = time.perf_counter()
        server.start()
        seconds.append(time.perf_counter() - began)
    try:
        listening = psutil.Process(server.process.pid).net_connections()
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        page = first_page_bytes(server, ready)
        time.sleep(SETTLE_SECONDS)
        return {"start": statistics.median(seconds), "memory": server.memory(), "page": page}
    finally:
        server.stop()


def compare(peer, ours, theirs, rows):
    print(f"| | Nutty | {peer} | Nutty ÷ peer |\n|---|---|---|---|")
    for key, (label, unit) in rows.items():
        ratio = f"{ours[key] / theirs[key]:.3g}" if theirs[key] else ""
        print(
            f"| {label} | {ours[key] / unit:,.1f} | {theirs[key] / unit:,.1f} | {ratio} |".replace(
                ".0 |", " |"
            )
        )
    print(flush=True)


def compare_start(options, folder):
    ours = at_rest(Server(folder), "button")
    theirs = at_rest(Kolibri(options.installed / "kolibri", folder), "input")
    rows = {"start": ("Warm start, s", 1), "memory": ("Memory at rest, MB", 1e6)}
    compare(KOLIBRI, ours, theirs, rows | {"page": ("First pupil page, KB", 1e3)})


def _builds(options):
    return {"Nutty": None} | ({options.release.name: options.release} if options.release else {})


def _row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _play_row(pupils, name, figures):
    times = (f"{figures[key]:,.1f} ms" for key in ("median_ms", "p95_ms"))
    memory = " to ".join(map(str, figures.get("memory_mb", ())[4::5])) or round(figures["memory"] / 1e6)
    only_ours = ("cpu_ms_a_move", "slowest_console_or_projector_s", "stalest_console_or_projector_s")
    ours = (figures.get(key, "") for key in (*only_ours, "stolen_percent"))
    _row(pupils, name, figures["moves"], *times, figures["errors"], f"{memory} MB", *ours)


def compare_live(options, folder):
    print(f"Each pupil moves every 2 s, for {options.seconds} s.")
    headings = ("Pupils", "Server", "Moves", "Median", "95th percentile", "Errors")
    screens = ("Teacher's screens show added time, s", "They show pupils' moves, s")
    _row(*headings, "Memory, half way and at the end", "CPU ms a move", *screens, "Stolen by the host, %")
    print("|---" * 11 + "|")
    for pupils in options.pupils:
        for name, release in _builds(options).items():
            try:
                _play_row(pupils, name, load.measure(pupils, options.seconds, release))
            except* TimeoutError:
                _row(pupils, name, "The classes could not all join")
        with Boardgame(options.installed / "boardgame", Path(tempfile.mkdtemp(dir=folder))) as peer:
            _play_row(pupils, BOARDGAME, peer.play(pupils, load.SEATS, options.seconds))


def compare_practice(options):
    workload = practice.Workload(options.practising, options.seconds)
    print(f"\n{workload.pupils} pupils each answer every {workload.think} s, for {options.seconds} s.")
    print("| The next question | Server | Replies | Median | 95th percentile |\n" + "|---" * 5 + "|")
    for name, release in _builds(options).items():
        with load.serving(release) as server:
            for kind, got in practice.measure(server, workload):
                _row(kind, name, got["replies"], f"{got['median_ms']:.1f} ms", f"{got['p95_ms']:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=["live", "start"])
    parser.add_argument("--pupils", type=int, nargs="*", default=[300])
    parser.add_argument("--practising", type=int, default=300, help="pupils; 0 leaves practice out")
    parser.add_argument("--release", type=Path, help="a folder that holds another release, to run as well")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--installed", type=Path, default=platformdirs.user_cache_path("nutty-peers"))
    options = parser.parse_args()
    if options.part != "start" and not shutil.which("npm"):
        sys.exit("boardgame.io needs Node.js and npm.")
    if options.part != "live" and not find_chromium():
        sys.exit("Weighing the pages needs Chromium on the PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        if options.part != "start":
            compare_live(options, Path(scratch))
            if options.practising:
                compare_practice(options)
        if options.part != "live":
            compare_start(options, Path(scratch))
