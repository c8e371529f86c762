"""What a turn leaves for the teacher's reports, beside the attempts at sums."""

from collections.abc import Collection

from nutty.games.nines.cards import Card, Dice
from nutty.games.nines.pairs import short_plays, two_card_facts
from nutty.games.nines.state import Play
from nutty.maths.rules import Operation, SumRules
from nutty.records import Attempt, Outcome, Turn
from nutty.skills import Skill


def time_out(hint: int, seconds: float) -> Attempt:
    return Attempt("", "", "", Outcome.TIMED_OUT, Skill.MAKE_THE_TARGET, seconds, hint=hint)


def turn_with_a_play(hand: Collection[Card], dice: Dice, rules: SumRules, play: Play) -> Turn:
    used = tuple(operation for operation in Operation if operation in play.sum)
    return Turn(_playable(hand, dice, rules), used, picked_up=False)


def turn_without_a_play(
    hand: Collection[Card], dice: Dice, rules: SumRules, easiest: Play | None, *, picked_up: bool
) -> Turn:
    """Every short play counts as missed. Where there was none, the easiest longer one does."""
    missed = list(short_plays(hand, dice, rules.operations)) or ([easiest] if easiest else [])
    equations = (play.equation or f"{play.target} = {play.target}" for play in missed if play.target)
    return Turn(_playable(hand, dice, rules), (), picked_up, tuple(dict.fromkeys(equations)))


def _playable(hand: Collection[Card], dice: Dice, rules: SumRules) -> tuple[Operation, ...]:
    found = {fact.operation for fact in two_card_facts(hand, dice, rules.operations)}
    return tuple(operation for operation in Operation if operation in found)
