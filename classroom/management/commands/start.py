import os
import threading
import webbrowser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from classroom.actions.teachers import first_teacher_link
from classroom.addresses import PORTS_THAT_BROWSERS_BLOCK, is_this_computer, pupil_address, web_address
from classroom.data_folder import LAST_ADDRESS, DataFolderError
from classroom.models import School
from classroom.site import server
from classroom.storage.locks import holding_the_folder
from classroom.storage.upgrades import upgrade


class Command(BaseCommand):
    help = "Start Nutty, and print the addresses for the teacher and the pupils."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default=settings.LISTEN_HOST, help="default: every address of this computer"
        )
        parser.add_argument("--port", type=int, default=settings.LISTEN_PORT, help="default: %(default)s")
        parser.add_argument("--processes", type=int, default=1, help="more than one needs REDIS_URL")
        parser.add_argument("--open", action="store_true", help="show the teacher's first page in a browser")

    def handle(self, *, host: str, port: int, processes: int, **options: Any) -> None:
        if not 1 <= processes <= 64:
            raise CommandError("--processes must be from 1 to 64.")
        if processes > 1 and not settings.REDIS_URL:
            raise CommandError("Several processes talk to each other through Redis, so set REDIS_URL.")
        if options["open"] and (address := self._where_it_already_runs()):
            self.stdout.write(f"Nutty is already running, at {address}")
            webbrowser.open(address + (first_teacher_link() or "/classes/"))
            return
        server.check_address(host, port)
        server.check_redis()
        settings.LISTEN_HOST, settings.LISTEN_PORT = host, port
        os.environ.update(NUTTY_HOST=host, NUTTY_PORT=str(port))

        running = f"Nutty is already running on {settings.DATA_FOLDER}, so use that one or stop it first."
        with holding_the_folder(alone=not settings.REDIS_URL, otherwise=running):
            upgrade()
            here = settings.PUBLIC_URL or web_address(
                "localhost" if host in ("0.0.0.0", "::") else host, port
            )
            with suppress(OSError):  # A full disk must not stop Nutty starting.
                (settings.DATA_FOLDER / LAST_ADDRESS).write_text(here, encoding="utf-8")
            School.current()  # The gate refuses in the school's language, and cannot look it up.
            welcome, first_page = self._welcome(here), here + (first_teacher_link() or "/classes/")

            def when_ready() -> None:
                print(welcome, flush=True)
                if options["open"]:  # On a thread, as some browsers do not return until they are closed.
                    threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()

            # SQLite's stays open: closing the last connection to a database rewrites its log every time.
            if connection.vendor != "sqlite":
                connection.close()
            server.serve(host, port, processes, when_ready)

    def _where_it_already_runs(self) -> str:
        """A teacher who has closed the browser double-clicks again."""
        noted = settings.DATA_FOLDER / LAST_ADDRESS
        try:
            with holding_the_folder(alone=True, otherwise=""):
                return ""
        except DataFolderError:
            return noted.read_text(encoding="utf-8") if noted.exists() else ""

    def _welcome(self, here: str) -> str:
        lines = ["", "Nutty is running.", ""]
        if link := first_teacher_link():
            lines += [
                "  To make the first teacher's account, open this link. It works once.",
                f"  {here}{link}",
                "",
            ]
        else:
            lines += [f"  Teachers go to  {here}"]
        lines += [f"  Pupils go to    {pupil_address()}"]
        if is_this_computer(pupil_address().split("//")[1].rsplit(":", 1)[0].strip("[]")):
            lines += ["  Only this computer can reach that address."]
        if not settings.PUBLIC_URL and settings.LISTEN_PORT in PORTS_THAT_BROWSERS_BLOCK:
            lines += [f"  Browsers block port {settings.LISTEN_PORT}, so start again with another --port."]
        lines += ["", f"Everything is kept in {settings.DATA_FOLDER}"]
        if settings.REDIS_URL:
            lines += ["With Redis, also run `beat`, `worker clocks` and `worker chores`."]
        return "\n".join([*lines, "Leave this window open. Press Ctrl+C to stop."])
