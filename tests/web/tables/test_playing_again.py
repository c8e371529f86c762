from django.urls import reverse
from django.utils import timezone

from classroom.actions import tables
from classroom.models import Table
from tests.web.cast import signed_in


def test_playing_again_after_an_unreadable_game_offers_the_games(cast):
    table = tables.deal("nines", [tables.Sitter(cast.pupil)], now=timezone.now())
    Table.objects.filter(pk=table.pk).update(snapshot="{")
    response = signed_in(cast.pupil).post(reverse("play-again", args=[table.pk]))
    assert response["Location"] == reverse("games")
