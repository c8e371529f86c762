"""Every kind of activity, by the name that plans and stages store."""

from classroom.actions.lessons.kind import Kind
from classroom.actions.puzzles import PuzzleKind

KINDS: dict[str, Kind] = {
    "puzzle": PuzzleKind(),
    "discussion": Kind(),
}
