"""Every kind of activity, by the name that plans and stages store."""

from classroom.actions.lessons.kind import Kind
from classroom.actions.lessons.playing import Playing
from classroom.actions.lessons.timed_round import TimedRound
from classroom.actions.puzzles import PuzzleKind
from nutty.lessons import dealing

KINDS: dict[str, Kind] = {
    "warm-up": Playing(dealing.warm_up),
    "nines": Playing(dealing.nines),
    "puzzle": PuzzleKind(),
    "round": TimedRound(),
    "discussion": Kind(),
}
