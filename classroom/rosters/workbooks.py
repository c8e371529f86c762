"""XLSX, XLS and ODS files, and the ZIP files in which OneRoster, Clever and School Data Sync send CSV."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from classroom.rosters.cells import Sheet, sheet_of
from classroom.rosters.limits import MAX_ROWS, RosterError, check_shape, check_unpacked_size
from nutty.words import gettext as _

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"
PUPIL_FILES = ("students.csv", "student.csv", "users.csv")
SECONDS_ALLOWED = 30


def is_packed(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def csv_inside(data: bytes) -> bytes | None:
    """The list of pupils in a ZIP file of CSV files. Refuses any ZIP file that unpacks past the limit."""
    if not data.startswith(ZIP):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked_size(sum(member.file_size for member in archive.infolist()))
            files = {PurePosixPath(path).name.lower(): path for path in archive.namelist()}
            lists = [name for name in files if name.endswith(".csv") and not name.startswith(".")]
            chosen = lists if len(lists) == 1 else [name for name in PUPIL_FILES if name in lists]
            if not chosen:
                return None
            with archive.open(files[chosen[0]]) as member:
                return member.read(archive.getinfo(files[chosen[0]]).file_size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise _unreadable() from None


def read_workbook(data: bytes) -> list[Sheet]:
    # calamine lays a sheet out as a full grid, so one stray cell at XFD1048576 asks for gigabytes, and a
    # failed allocation aborts the process. That must not be the process in which a class is playing.
    script = Path(__file__).with_name("workbook_process.py")
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(script), str(MAX_ROWS)],
            input=data,
            capture_output=True,
            timeout=SECONDS_ALLOWED,
            check=True,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise RosterError(
            _("This spreadsheet is too large, or has cells far outside the list. Save it as CSV.")
        ) from None
    result = json.loads(done.stdout)
    if result == "password":
        raise RosterError(_("This spreadsheet has a password. Save a copy without one."))
    if result == "unreadable":
        raise _unreadable()
    check_shape(sum(len(rows) for _name, rows in result), 0)
    return [sheet_of(name, rows) for name, rows in result]


def _unreadable() -> RosterError:
    return RosterError(
        _("This file is damaged, or is not a spreadsheet. Use a CSV, TSV, XLSX, XLS or ODS file.")
    )
