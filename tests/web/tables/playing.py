from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from classroom.actions import tables
from classroom.models import Table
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


def wrong_card(table, seat):
    """One card that does not make its die."""
    state = stored(table).state
    dice = dict(zip("RBGK", state.dice, strict=True))
    return next(
        card for card in state.seats[seat].hand if card[1:].isdigit() and dice[card[0]] != int(card[1:])
    )


def seconds(count):
    return timedelta(seconds=count)
