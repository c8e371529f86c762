from django.utils import timezone

from classroom.actions import tables
from tests.web.routes import CLASS_TEACHERS, SIGNED_IN, THE_PUPIL, Route, Watch


def table(cast):
    """The pupil's table. The classmate sits at another."""
    tables.deal("nines", [tables.Sitter(cast.classmate)], now=timezone.now())
    return [tables.deal("nines", [tables.Sitter(cast.pupil)], now=timezone.now()).pk]


ROUTES = [
    Route("table", THE_PUPIL, table),
    Route("move", THE_PUPIL, table, "post", lambda cast: {"id": "1"}),
    Route("watch-seat", CLASS_TEACHERS, lambda cast: [*table(cast), 0]),
    Route("play-again", THE_PUPIL, table, "post"),
    Route("games", SIGNED_IN),
    Route("play-bots", SIGNED_IN, lambda cast: ["nines"]),
]
ROOMS = [Watch("table", THE_PUPIL | CLASS_TEACHERS, lambda cast: f"{table(cast)[0]}:0")]
