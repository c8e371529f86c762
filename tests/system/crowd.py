"""Made-up pupils who fill out a class. They follow a lesson over HTTP, as their pages would."""

import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.system.lesson import Person, good_moves, session_of

LOOK_EVERY_SECONDS = 6


# These run beside the server, through `Server.run`.


def sign_in_all_but(class_id, names):
    from classroom.models import SchoolClass

    pupils = SchoolClass.objects.get(pk=class_id).active_pupils().exclude(screen_name__in=names)
    return [Person(pupil.pk, session_of(pupil)) for pupil in pupils]


def next_posts(pupil_ids):
    """What each of these pupils would send now, as (pupil id, path, fields)."""
    from django.urls import reverse

    from classroom.models import Lesson, Seat

    lesson = Lesson.objects.running().last()
    stage = lesson and lesson.current_stage()
    if stage is None or lesson.paused_at:
        return []
    if stage.kind == "puzzle":
        puzzle, path = stage.puzzle.puzzle, reverse("puzzle-try", args=[stage.pk])
        tries = [] if stage.puzzle.is_sharing else pupil_ids
        return [(pk, path, {"sum": str(secrets.choice(puzzle.ways[:4])), "die": puzzle.die}) for pk in tries]
    rows = Seat.objects.filter(user__in=pupil_ids, has_left=False, table__finished_at=None)
    seats = {(seat.table_id, seat.number): seat.user_id for seat in rows}
    return [
        (seats[place], reverse("move", args=[place[0]]), move | {"id": secrets.token_hex(8)})
        for place, move in good_moves(set(seats)).items()
    ]


class Crowd:
    def __init__(self, server, people, pause=1.5):
        self.server, self.pause = server, pause
        self.people = {person.pk: person for person in people}
        self.accepted = 0
        self._stopping = threading.Event()
        self._client = httpx.Client(base_url=server.url, timeout=60, trust_env=False)
        self._thread = ThreadPoolExecutor(1)

    def __enter__(self):
        self._look()
        self._playing = self._thread.submit(self._play)
        return self

    def __exit__(self, *exception):
        self._stopping.set()
        self._playing.result()
        self._thread.shutdown()
        self._client.close()

    def _look(self):
        for person in self.people.values():
            seen = self._client.get(
                "/live/poll/", params={"room": f"follow:{person.pk}"}, headers=person.headers
            )
            assert seen.status_code == 200
            if re.search(r"data-go href=.{1,2}/lesson/join/", seen.text):
                assert self._client.get("/lesson/join/", headers=person.headers).status_code == 302
        self._looked_at = time.monotonic()

    def _play(self):
        while not self._stopping.wait(self.pause):
            if time.monotonic() - self._looked_at > LOOK_EVERY_SECONDS:
                self._look()
            for pupil_id, path, fields in self.server.run(next_posts, list(self.people)):
                headers = self.people[pupil_id].headers | {"HX-Request": "true"}
                answer = self._client.post(path, data=fields, headers=headers)
                assert answer.status_code in (200, 204), f"{answer.status_code} from {path}: {answer.text}"
                self.accepted += "Nutty-Refused" not in answer.headers
