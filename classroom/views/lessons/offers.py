"""The plans and single activities that a teacher can choose from."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.forms.plans import from_stored
from classroom.models import User
from classroom.views.lessons.displays import DISPLAYS
from nutty.catalogue import GAMES
from nutty.lessons.plans import READY_MADE, Planned, usual_settings

AGE_IN_YEAR_0 = 5


@dataclass(frozen=True)
class Offer:
    key: str
    title: str
    activities: Sequence[Planned]
    years: range | None = None
    plan_id: int | None = None

    @property
    def minutes(self) -> int:
        return sum(activity.minutes for activity in self.activities)

    @property
    def parts(self) -> list[tuple[str, Planned]]:
        return [(DISPLAYS[one.kind].title(one.settings), one) for one in self.activities]

    @property
    def picture(self) -> str:
        first = self.activities[0]
        return DISPLAYS[first.kind].picture_for(first.settings)

    @property
    def ages(self) -> tuple[int, int] | None:
        return (self.years[0] + AGE_IN_YEAR_0, self.years[-1] + AGE_IN_YEAR_0) if self.years else None


def ready_made() -> list[Offer]:
    return [Offer(slug, _(plan.title), plan.activities, plan.years) for slug, plan in READY_MADE.items()]


def saved_by(teacher: User) -> list[Offer]:
    return [
        Offer(f"plan-{plan.pk}", plan.title, from_stored(plan.activities), plan_id=plan.pk)
        for plan in teacher.plans.order_by("title", "pk")
    ]


def usual(kind: str, year: int | None, **settings: str) -> Planned:
    display = DISPLAYS[kind]
    suited = {name: value for name, value in usual_settings(year).items() if name in display.form.base_fields}
    # A puzzle with two cards a sum has too few ways, so only the game takes the year's level.
    if kind != "nines":
        suited.pop("level", None)
    return Planned(kind, display.minutes, suited | settings)


def single_activities(year: int | None) -> list[Offer]:
    """Each game, and then the rest."""
    activities = {"nines": usual("nines", year)}
    activities |= {slug: usual("warm-up", year, game=slug) for slug, game in GAMES.items() if game.is_warm_up}
    activities |= {kind: usual(kind, year) for kind in DISPLAYS if kind not in ("nines", "warm-up")}
    return [Offer(key, DISPLAYS[one.kind].title(one.settings), [one]) for key, one in activities.items()]


def chosen(offers: Sequence[Offer], key: str | None) -> Offer | None:
    return next((offer for offer in offers if offer.key == key), None)
