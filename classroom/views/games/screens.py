"""The screen for each game in the catalogue."""

from classroom.views.games import gogo
from classroom.views.games.screen import Screen

SCREENS: dict[str, Screen] = {**gogo.SCREENS}
