"""Every game, by its slug. A new game is one line here."""

from typing import Any

from nutty.game import Game
from nutty.games import gogo, nines

_ALL: list[Game[Any, Any]] = [nines.NINES, *gogo.GAMES]

GAMES = {game.slug: game for game in _ALL}
