"""The screen for each game in the catalogue."""

from classroom.views.games import gogo, nines
from classroom.views.games.screen import Screen

SCREENS: dict[str, Screen] = {"nines": nines.SCREEN, **gogo.SCREENS}
