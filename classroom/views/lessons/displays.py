"""How each kind of activity is shown, in the order in which a teacher is offered them."""

from classroom.views.lessons.display import Display
from classroom.views.puzzles.display import PuzzleDisplay

DISPLAYS: dict[str, Display] = {
    "puzzle": PuzzleDisplay(),
}
