"""Programs that a test starts, waits for and stops."""

import os
import secrets
import socket
import subprocess
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

CHECKOUT = Path(__file__).resolve().parents[2]


def _own_ports():
    """Above 10080, the last that browsers block, and below those that the system hands out to anybody.

    Each xdist worker has its own, in turn, since a port stays free until its program has started.
    """
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    ports = range(10_081, 32_000)[worker::workers]
    return islice(cycle(ports), secrets.randbelow(len(ports)), None)


_ports = _own_ports()


def free_port():
    while True:
        port = next(_ports)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, what, seconds=60):
    """Return the condition's first true value. The limit catches hangs, and measures nothing."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.03)
    return value


class Program:
    """A process, with its output in a file. It can be started again after it has been stopped or killed."""

    def __init__(self, command, log_file, **popen_options):
        self.command = [str(word) for word in command]
        self.log_file = Path(log_file)
        self.popen_options = popen_options
        self.process = None

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def is_ready(self):
        return True

    def start(self):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.popen_options
            )
        try:
            wait_until(lambda: not self.is_running or self.is_ready(), f"{self.command} to start", 120)
            assert self.is_running, f"{self.command} stopped:\n{self.log}"
        except BaseException:
            self.kill()
            raise
        return self

    def family(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def memory(self):
        """Resident bytes, with its children's."""
        return sum(process.memory_info().rss for process in self.family())

    def ask_to_stop(self):
        self.process.terminate()

    def stop(self):
        if self.is_running:
            self.ask_to_stop()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
            self.kill()

    def kill(self):
        """`kill -9`, of the process and its children."""
        if self.is_running:
            for process in self.family():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
