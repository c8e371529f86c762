"""Bots that see only their own view, and grab at a child's pace."""

from collections import Counter

from nutty.chance import Chance
from nutty.game import BotMove, Move, Strength
from nutty.games.gogo.nuts import BRIM, HEAPED, HOW_MANY, NUTS, Nut
from nutty.games.gogo.state import Phase, Ruleset
from nutty.games.gogo.view import Own, View

GRAB_SECONDS = {Strength.GENTLE: (1.2, 2.0), Strength.STEADY: (0.9, 1.6), Strength.SHARP: (0.7, 1.2)}
CHOICE_SECONDS = (0.8, 1.8)
"""The same whatever a bot holds, so that its speed gives nothing away."""
CARE = {Strength.GENTLE: 0.0, Strength.STEADY: 0.7, Strength.SHARP: 1.0}
"""How often a bot thinks about a choice."""

Choice = tuple[str, dict[str, str]]


def bot_move(view: View, strength: Strength, chance: Chance) -> BotMove | None:
    own = view.own
    if own is None or not own.to_move:
        return None
    seconds = chance.between(*CHOICE_SECONDS)
    careful = chance.happens(CARE[strength])
    choice: Choice | None = None
    match view.phase:
        case Phase.READY:
            choice = "ready", {}
        case Phase.COLLECT:
            # When a pupil is given longer, the bots slow down with the count.
            slowed = view.beat / 2 if view.ruleset is Ruleset.EAT_TOGETHER else view.beat
            seconds = chance.between(*GRAB_SECONDS[strength]) * slowed
            choice = _collect(view, own, careful, chance)
        case Phase.GIVE:
            choice = _with("give", _commonest(own.cup, own) if careful else chance.pick(own.cup))
        case Phase.LEAD:
            # Even a gentle bot does its best for team-mates.
            reach, careful = own.within_reach, careful or view.ruleset is Ruleset.EAT_TOGETHER
            choice = _with("lead", _commonest(reach, own) if careful else chance.pick(reach))
        case Phase.MATCH:
            matches = _matches(view, own.within_reach)
            choice = _with("show", matches[0]) if matches else ("pass", {})
        case Phase.TAKE:
            seconds /= 2
            choice = _dig(view, own, careful)
    return BotMove(Move(choice[0], own.scene, choice[1]), seconds) if choice else None


def _collect(view: View, own: Own, careful: bool, chance: Chance) -> Choice | None:
    room = (BRIM if careful else HEAPED) - own.total
    fitting = [NUTS[number] for number in sorted(view.box) if NUTS[number].size <= room]
    together = view.ruleset is Ruleset.EAT_TOGETHER
    if together and careful:
        held = Counter(nut.kind for nut in own.cup)
        fitting = [nut for nut in fitting if held[nut.kind] < HOW_MANY[nut.kind] // len(view.places)]
    if not fitting or own.total >= BRIM - 1:
        may_stop = not together and (own.cup or view.holder is not None)
        return ("stop", {}) if may_stop else None
    nut = _best(view, own, chance.shuffled(fitting)) if careful else chance.pick(fitting)
    return "grab", {"nuts": str(nut.number)}


def _best(view: View, own: Own, fitting: list[Nut]) -> Nut:
    held = Counter(nut.kind for nut in own.cup)
    match view.ruleset:
        case Ruleset.EAT_A_LOT | Ruleset.EAT_FROM_THE_TOP:
            return min(fitting, key=lambda nut: nut.size)
        case Ruleset.EAT_TOGETHER:
            return min(fitting, key=lambda nut: (held[nut.kind], nut.kind, nut.size))
        case _:
            return min(fitting, key=lambda nut: (held[nut.kind], nut.size))


def _dig(view: View, own: Own, careful: bool) -> Choice:
    if matches := _matches(view, own.within_reach):
        return _with("take", matches[-1])
    if careful and not view.stirred and _matches(view, own.cup):
        return "stir", {}
    return "pass", {}


def _matches(view: View, nuts: tuple[Nut, ...]) -> list[Nut]:
    return [nut for nut in nuts if view.led and nut.kind is view.led.kind]


def _commonest(nuts: tuple[Nut, ...], own: Own) -> Nut:
    held = Counter(nut.kind for nut in own.cup + own.kept)
    return max(nuts, key=lambda nut: held[nut.kind])


def _with(kind: str, nut: Nut) -> Choice:
    return kind, {"nut": str(nut.number)}
