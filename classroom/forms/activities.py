"""The settings of each kind of activity. Cleaned data is what a plan stores."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from nutty.catalogue import GAMES
from nutty.game import Pace
from nutty.games.gogo.clocks import FIVE_MINUTES
from nutty.games.gogo.state import Ruleset
from nutty.games.nines.cards import Event
from nutty.lessons.dealing import NINES_TURN_SECONDS
from nutty.maths.rules import Level, Operation

LEVELS = [
    (Level.SIMPLE.value, _("Simple: one or two cards")),
    (Level.COMPLEX.value, _("Complex: long sums, left to right")),
    (Level.BRACKETS.value, _("Brackets")),
]
OPERATIONS = [
    (Operation.ADD.value, pgettext_lazy("operation", "Add")),
    (Operation.SUBTRACT.value, _("Subtract")),
    (Operation.MULTIPLY.value, _("Multiply")),
    (Operation.DIVIDE.value, _("Divide")),
]


def _operations() -> forms.Field:
    return forms.MultipleChoiceField(
        label=_("Operations"),
        choices=OPERATIONS,
        widget=forms.CheckboxSelectMultiple,
        initial=[operation.value for operation in Operation],
        error_messages={"required": _("Tick at least one operation.")},
    )


def _turn_seconds(usual: float | None) -> forms.Field:
    return forms.IntegerField(
        label=_("Seconds for a turn"),
        min_value=5,
        max_value=300,
        required=False,
        initial=usual,
        help_text=_("Leave it empty for no clock. A table then waits for its slowest player."),
    )


class NinesForm(forms.Form):
    everyday = ("level", "operations")

    level = forms.ChoiceField(
        label=_("Level"), choices=LEVELS, widget=forms.RadioSelect, initial=Level.SIMPLE.value
    )
    operations = _operations()
    negatives = forms.BooleanField(label=_("A step may go below zero"), required=False)
    fractions = forms.BooleanField(label=_("A step may make a fraction"), required=False)
    max_cards = forms.IntegerField(
        label=_("Most cards in one sum"),
        min_value=2,
        max_value=9,
        required=False,
        help_text=_("Leave it empty for no limit."),
    )
    pace = forms.ChoiceField(
        label=_("Pace"),
        choices=[
            (Pace.CLASSROOM.value, _("Classroom: everybody plays at once")),
            (Pace.BOOK.value, _("By the book: one at a time")),
        ],
        widget=forms.RadioSelect,
        initial=Pace.CLASSROOM.value,
    )
    events = forms.MultipleChoiceField(
        label=_("Event cards"),
        choices=lambda: [(event.value, event.label) for event in Event],
        widget=forms.CheckboxSelectMultiple,
        required=False,
        initial=[event.value for event in Event],
    )
    turn_seconds = _turn_seconds(NINES_TURN_SECONDS)
    game_minutes = forms.IntegerField(
        label=_("Minutes for one game"),
        min_value=1,
        max_value=60,
        required=False,
        help_text=_("Leave it empty, and a game goes on until somebody is out or the activity ends."),
    )
    hints = forms.BooleanField(label=_("Pupils may ask for hints"), required=False, initial=True)


class WarmUpForm(forms.Form):
    everyday = ("game", "show_totals")

    game = forms.ChoiceField(
        label=_("Game"),
        choices=lambda: [(slug, gettext(game.title)) for slug, game in GAMES.items() if game.is_warm_up],
        widget=forms.RadioSelect,
        initial=Ruleset.KEEP_ON_EATING.value,
    )
    show_totals = forms.BooleanField(
        label=_("Show each cup's total"),
        required=False,
        initial=True,
        help_text=_("Without it, pupils add up as they grab."),
    )
    operations = _operations()
    turn_seconds = _turn_seconds(FIVE_MINUTES.turn_seconds)


class DiscussionForm(forms.Form):
    question = forms.CharField(
        label=_("Question for the board"),
        max_length=160,
        required=False,
        help_text=_("Leave it empty, and the class talks about some of its own sums."),
    )
