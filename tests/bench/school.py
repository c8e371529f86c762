"""Importing 2,000 made-up pupils, and a class signing in at one moment, over HTTP on the real server.

python -m tests.bench.school
"""

import asyncio
import io
import re
import statistics
import tempfile
import time

import aiohttp
import httpx
import openpyxl

from tests.system.journeys import GIVEN_NAMES, PASSWORD
from tests.system.server import Server

PUPILS, CLASS_SIZE, ROUNDS = 2000, 30, 5


def class_list():
    book, given = openpyxl.Workbook(), GIVEN_NAMES.split()
    book.active.append(["Surname", "Forename", "Reg", "Adno", "DOB", "Address"])
    for n in range(PUPILS):
        # Each class has some namesakes to tell apart.
        surname = "".join(chr(97 + n // 26**place % 26) for place in range(3)).title() + "son"
        book.active.append(
            [surname, given[n % 24], f"{n // CLASS_SIZE + 1}A", f"{n:05}", "01/02/2018", "1 Made-up Lane"]
        )
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def post(client, address, data, **options):
    return client.post(address, data=data, headers={"X-CSRFToken": client.cookies["csrftoken"]}, **options)


def time_import(client, workbook, expected):
    started = time.perf_counter()
    files = {"file": ("pupils.xlsx", workbook)}
    page = post(client, "/classes/import/", {}, files=files).text
    previewed = time.perf_counter()
    fingerprint = re.search(r'name="previewed" value="(\w+)"', page)[1]
    page = post(client, "/classes/import/", {"previewed": fingerprint, "confirm": "yes"}, files=files).text
    assert expected in page
    done = time.perf_counter()
    return f"{done - started:.2f} s (preview {previewed - started:.2f} s, save {done - previewed:.2f} s)"


def first_class():
    from classroom import credentials
    from classroom.models import SchoolClass

    school_class = SchoolClass.objects.get(name="1A")
    pupils = school_class.active_pupils()
    return school_class.code, [
        (each.pk, credentials.pictures_of(each), credentials.card_path(each)) for each in pupils
    ]


async def time_sign_in(server, code, pupils, *, by_card):
    """From the last tap, all at once, until the slowest is signed in, and until they have their home page."""
    ready = asyncio.Barrier(len(pupils))

    async def sign_in(pupil_id, pictures, card):
        async with aiohttp.ClientSession(server.url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as tablet:
            await (await tablet.get(f"/join/{code}/")).read()
            page = await (await tablet.get(f"/names/{pupil_id}/")).text()
            form = [("csrfmiddlewaretoken", re.search(r'data-csrf="(\w+)"', page)[1])]
            form += [("picture", picture) for picture in pictures]
            await ready.wait()
            started = time.perf_counter()
            method, address, data = ("GET", card, None) if by_card else ("POST", f"/names/{pupil_id}/", form)
            response = await tablet.request(method, address, data=data, allow_redirects=False)
            signed_in = time.perf_counter()
            assert "name-badge" in await (await tablet.get(response.headers["Location"])).text()
            return started, signed_in, time.perf_counter()

    starts, signed_in, home = zip(*await asyncio.gather(*(sign_in(*pupil) for pupil in pupils)), strict=True)
    return max(signed_in) - min(starts), max(home) - min(starts)


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        with httpx.Client(base_url=server.url, follow_redirects=True, timeout=120, trust_env=False) as client:
            client.get(server.first_teacher_link)
            post(
                client,
                server.first_teacher_link,
                {"given_name": "Ms Hale", "username": "hale", "password": PASSWORD},
            )
            workbook = class_list()
            print(f"Import {PUPILS} pupils from XLSX:", time_import(client, workbook, f"Added: {PUPILS}."))
            print("Import the same file again:", time_import(client, workbook, f"Unchanged: {PUPILS}."))
        code, pupils = server.run(first_class)
        for way in ("pictures", "card"):
            times = [
                asyncio.run(time_sign_in(server, code, pupils, by_card=way == "card")) for _ in range(ROUNDS)
            ]
            signed_in, home = map(statistics.median, zip(*times, strict=True))
            print(
                f"{len(pupils)} sign-ins at once by {way}: all signed in after {signed_in:.2f} s, "
                f"all with their home page after {home:.2f} s (medians of {ROUNDS})"
            )


if __name__ == "__main__":
    # By its own name, so that `Server.run` can find `first_class` in another process.
    from tests.bench import school

    school.main()
