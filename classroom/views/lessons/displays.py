"""How each kind of activity is shown, in the order in which a teacher is offered them."""

from classroom.views.lessons.display import Display
from classroom.views.lessons.own_displays import DiscussionDisplay, NinesDisplay, WarmUpDisplay
from classroom.views.practice.in_a_lesson import TimedRoundDisplay
from classroom.views.puzzles.display import PuzzleDisplay

DISPLAYS: dict[str, Display] = {
    "warm-up": WarmUpDisplay(),
    "nines": NinesDisplay(),
    "puzzle": PuzzleDisplay(),
    "discussion": DiscussionDisplay(),
    "round": TimedRoundDisplay(),
}
