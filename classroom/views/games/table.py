"""Sitting at a table, and moving."""

from collections.abc import Mapping

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classroom import access
from classroom.actions import Refused, tables
from classroom.activities import registry
from classroom.models import Seat
from classroom.views.games import table_room  # noqa: F401  (registers the room)
from nutty.catalogue import GAMES
from nutty.game import Move
from nutty.snapshot import UnreadableSnapshot

LONGEST_MOVE_ID = 24
LONGEST_MOVE = 1000


@require_GET
def table(request: HttpRequest, table_id: int) -> HttpResponse:
    access.signed_in(request.user)
    seat = access.seat_if_held_by(request.user, table_id)
    # A pupil who has been moved, or who goes Back to an old table, is not shown an error.
    return _page(request, seat, is_watching=False) if seat else redirect("home")


@require_GET
def watch(request: HttpRequest, table_id: int, number: int) -> HttpResponse:
    """A pupil's screen, as their teacher sees it."""
    return _page(
        request, access.seat_watched_by(access.teacher(request.user), table_id, number), is_watching=True
    )


def _page(request: HttpRequest, seat: Seat, *, is_watching: bool) -> HttpResponse:
    tables.catch_up(seat.table_id, now=timezone.now())
    game = GAMES[seat.table.game]
    context = {
        "table": seat.table,
        "seat": seat,
        "game": game,
        "title": _(game.title),
        "is_watching": is_watching,
    }
    return render(request, registry.for_game(game.slug).screen.page, context)


def move_in(fields: Mapping[str, object]) -> tuple[Move, str]:
    """The move, and its id."""
    details = {name: str(value) for name, value in fields.items()}
    if sum(len(name) + len(value) for name, value in details.items()) > LONGEST_MOVE:
        raise BadRequest("A move is too long.")
    move_id, kind, scene = (details.pop(name, "") for name in ("id", "kind", "scene"))
    if not 0 < len(move_id) <= LONGEST_MOVE_ID:
        raise BadRequest("A move needs an id.")
    return Move(kind, scene, details), move_id


@require_POST
def move(request: HttpRequest, table_id: int) -> HttpResponse:
    """The server plays most moves in batches, and sends here those that it doubts: see site/moves.py."""
    seat, now = access.seat_held_by(request.user, table_id), timezone.now()
    try:
        tables.move(seat, *move_in(request.POST), now=now)
    except UnreadableSnapshot as error:
        tables.close(table_id, now=now)
        raise Refused(_("This game has stopped.")) from error
    return HttpResponse(status=204)
