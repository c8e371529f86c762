from datetime import timedelta
from itertools import combinations

from django.urls import reverse
from django.utils import timezone

from classroom.actions import tables
from classroom.models import Table
from nutty.games.nines.cards import FACES, die
from nutty.snapshot import table_from_json


def deal(*users, game="nines", **settings):
    sitters = [tables.Sitter(user) for user in users]
    return tables.deal(game, sitters, **{"now": timezone.now(), "seed": 1} | settings)


def stored(table):
    return table_from_json(Table.objects.get(pk=table.pk).snapshot)


def post_move(client, table, seat, kind, move_id="a", scene=None, **details):
    scene = scene or stored(table).status.scenes[seat]
    return client.post(
        reverse("move", args=[table.pk]),
        {"id": move_id, "kind": kind, "scene": scene, **details},
        headers={"HX-Request": "true"},
    )


def wrong_sum(table, seat):
    """Two cards of one colour that do not add up to their die."""
    state = stored(table).state
    return next(
        f"{one} + {other}"
        for one, other in combinations([card for card in state.seats[seat].hand if card in FACES], 2)
        if FACES[one][0] == FACES[other][0]
        and FACES[one][1] + FACES[other][1] != die(state.dice, FACES[one][0])
    )


def seconds(count):
    return timedelta(seconds=count)
