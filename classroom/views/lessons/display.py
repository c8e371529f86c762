"""What each kind of activity shows. `classroom.actions.lessons.kind` is the half that acts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

from classroom.live import Region
from classroom.models import Attendance, Stage, User


@dataclass(frozen=True)
class Place:
    address: str
    unless: str = ""
    """A pattern of other paths on which the pupil may stay."""


class Display:
    name: StrOrPromise
    minutes = 5
    """The usual length."""
    picture = "art/hazel-thinking.svg"
    form: type[forms.Form] = forms.Form
    """The settings in a plan. Its cleaned data is stored as JSON, and its initial values are the defaults."""
    head = ""
    """A template of style sheets and scripts, for the head of the console and the projector."""

    def title(self, settings: Mapping[str, Any]) -> str:
        return str(self.name)

    def picture_for(self, settings: Mapping[str, Any]) -> str:
        return self.picture

    def place(self, stage: Stage, attendance: Attendance) -> Place | None:
        """Where this pupil should be. None is the page that says to look at the board."""
        return None

    def screen_of(self, stage: Stage, pupil: User) -> str | None:
        """The address at which the teacher sees this pupil's screen."""
        return None

    def projector(self, stage: Stage) -> Region | None:
        """The middle of the projector page. The whole class sees it."""
        return None

    def console(self, stage: Stage) -> Region | None:
        """A panel on the console, with any controls of the activity's own."""
        return None
