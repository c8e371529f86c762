"""From a plan's settings to a game that ends with its activity."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from nutty.game import Options, Pace
from nutty.games.gogo.clocks import FIVE_MINUTES
from nutty.games.gogo.state import Ruleset
from nutty.games.nines.cards import Event
from nutty.maths.rules import Level, Operation, SumRules

CELEBRATION_SECONDS = 7
"""A finished game stays on screen this long."""
NINES_TURN_SECONDS = 45


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    rules: SumRules
    options: Options
    shortest_seconds: float
    """With less of the activity left than this, no game is dealt."""

    def game_seconds(self, played: float, left: float) -> float:
        """When a game should end that has run for `played`, with `left` of the activity to go."""
        with_the_activity = played + max(left - CELEBRATION_SECONDS, 0)
        return min(with_the_activity, self.options.game_seconds or with_the_activity)

    def options_for(self, left: float, game_number: int) -> Options:
        return replace(self.options, game_seconds=self.game_seconds(0, left), game_number=game_number)


def nines(settings: Mapping[str, Any]) -> Setup:
    events = settings.get("events", list(Event))
    minutes = settings.get("game_minutes")
    options = Options(
        pace=Pace(settings.get("pace", Pace.CLASSROOM)),
        turn_seconds=settings.get("turn_seconds", NINES_TURN_SECONDS),
        game_seconds=minutes * 60 if minutes else None,
        events_off=tuple(event.value for event in Event if event not in events),
        hints=settings.get("hints", True),
    )
    return Setup("nines", _sum_rules(settings), options, shortest_seconds=25)


def warm_up(settings: Mapping[str, Any]) -> Setup:
    options = replace(
        FIVE_MINUTES,
        turn_seconds=settings.get("turn_seconds", FIVE_MINUTES.turn_seconds),
        show_totals=settings.get("show_totals", True),
    )
    game = settings.get("game", Ruleset.KEEP_ON_EATING.value)
    return Setup(game, _sum_rules(settings), options, shortest_seconds=45)


def _sum_rules(settings: Mapping[str, Any]) -> SumRules:
    return SumRules(
        level=Level(settings.get("level", Level.SIMPLE)),
        operations=tuple(map(Operation, settings.get("operations") or Operation)),
        negatives=settings.get("negatives", False),
        fractions=settings.get("fractions", False),
        max_cards=settings.get("max_cards"),
    )
