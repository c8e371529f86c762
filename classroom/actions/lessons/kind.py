"""What a lesson asks of each kind of activity. `classroom.views.lessons.display` is the half that shows."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from classroom.actions.tables import Sitter
from classroom.models import Stage, User


class Kind:
    """Override what the activity needs. Each method runs in a transaction that has locked the lesson."""

    def begin(self, stage: Stage, sitters: Sequence[Sitter], now: datetime) -> None:
        """`stage.ends_at` is set. There is one sitter for each tablet, and in a rehearsal perhaps none."""

    def tend(self, stage: Stage, now: datetime) -> None:
        """Called about once a second, except during a pause. Doing it twice must do no more than once."""

    def is_over(self, stage: Stage, now: datetime) -> bool:
        """Whether the lesson should move on. The teacher and the bell end a stage without asking."""
        return not stage.time_left(now)

    def end(self, stage: Stage, now: datetime) -> None:
        """Stop where things stand. The lesson may be paused."""

    def pause(self, stage: Stage, now: datetime) -> None:
        """The lesson covers every screen."""

    def resume(self, stage: Stage, stood_still: timedelta, now: datetime) -> None:
        """Move every clock on by `stood_still`. After a stopped server this comes with no `pause`."""

    def add_time(self, stage: Stage, extra: timedelta, now: datetime) -> None:
        """`stage.ends_at` has moved by `extra`, which is negative when the bell has been brought forward."""

    def arrive(self, stage: Stage, sitter: Sitter, now: datetime) -> None:
        """Somebody has come late or come back, or has gained or lost a partner."""

    def leave(self, stage: Stage, pupil: User, now: datetime) -> None:
        """Somebody has signed out, been removed, or been offline for a long time."""

    def support_changed(self, stage: Stage, pupil: User, now: datetime) -> None:
        """The teacher has changed this pupil's level or time."""
