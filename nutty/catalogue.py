"""Every game, by its slug. A new game is one line here."""

from typing import Any

from nutty.game import Game

_ALL: list[Game[Any, Any]] = []

GAMES = {game.slug: game for game in _ALL}
