"""Which pupils in a list are pupils whom we have already."""

from collections import defaultdict

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.actions.importing.plan import Change
from classroom.models import Enrolment, SchoolClass, User
from classroom.rosters.names import name_key
from classroom.rosters.questions import Interview


class Known:
    """The pupils whom the importer already has."""

    def __init__(self, reach: QuerySet[SchoolClass]) -> None:
        enrolments = Enrolment.objects.filter(school_class__in=reach)
        within = User.objects.filter(pk__in=enrolments.values("pupil"))
        pupils = within.only("given_name", "family_name", "roster_id", "is_active").in_bulk()
        classes = reach.in_bulk()
        self.in_class: dict[int, list[User]] = defaultdict(list)
        self.classes_of: dict[int, list[SchoolClass]] = defaultdict(list)
        for pupil_id, class_id in enrolments.order_by("pupil").values_list("pupil", "school_class"):
            self.in_class[class_id].append(pupils[pupil_id])
            self.classes_of[pupil_id].append(classes[class_id])
        self.with_id: dict[str, list[User]] = defaultdict(list)
        self.called: dict[tuple[int, str], list[User]] = defaultdict(list)
        self.keys = {pupil.pk: name_key(pupil.full_name) for pupil in pupils.values()}
        for pupil in pupils.values():
            if pupil.roster_id:
                self.with_id[_id_key(pupil.roster_id)].append(pupil)
            for each in self.classes_of[pupil.pk]:
                self.called[each.pk, self.keys[pupil.pk].partition(" ")[0]].append(pupil)
        others = User.objects.exclude(pk__in=enrolments.values("pupil")).exclude(roster_id="")
        self.other_ids = set(others.values_list("roster_id", flat=True))
        self.claimed: set[int] = set()

    def match(self, changes: list[Change], interview: Interview) -> None:
        """The surest matches go first, so that a doubtful one never takes a pupil from a sure one."""
        for change in changes:
            key = name_key(change.entry.full_name)
            self._claim(change, [pupil for pupil in self._by_id(change) if self.keys[pupil.pk] == key])
        for change in changes:
            name = change.entry.full_name
            self._claim(change, [pupil for pupil in self._by_name(change) if pupil.full_name == name])
        for change in changes:
            key = name_key(change.entry.full_name)
            self._claim(change, [pupil for pupil in self._by_name(change) if self.keys[pupil.pk] == key])
        for position, change in enumerate(changes):
            self._match_doubtful(position, change, interview)
            change.id_is_elsewhere = change.pupil is None and change.entry.roster_id in self.other_ids

    def _match_doubtful(self, position: int, change: Change, interview: Interview) -> None:
        words = set(name_key(change.entry.full_name).split())
        for pupil in [*self._by_id(change), *self._by_name(change)]:
            theirs = set(self.keys[pupil.pk].split())
            same_id = bool(pupil.roster_id) and pupil.roster_id == change.entry.roster_id
            longer = words <= theirs or theirs <= words
            if not (same_id or longer):
                continue
            sure = same_id and longer
            if (
                sure
                or interview.ask(
                    f"known-{position}-{pupil.pk}",
                    _("Is %(listed)s in the list the same child as %(known)s in %(name)s?")
                    % {
                        "listed": change.entry.full_name,
                        "known": pupil.full_name,
                        "name": self.classes_of[pupil.pk][0].name,
                    },
                    {"one": _("One child"), "two": _("Two children")},
                    guess="one" if words & theirs else "two",
                    insist=not (same_id and words & theirs),
                )
                == "one"
            ):
                self._claim(change, [pupil])
            return

    def _by_id(self, change: Change) -> list[User]:
        if change.pupil or not change.entry.roster_id:
            return []
        found = [
            pupil for pupil in self.with_id[_id_key(change.entry.roster_id)] if pupil.pk not in self.claimed
        ]
        wanted = {each.pk for each in change.classes}
        return sorted(
            found, key=lambda pupil: wanted.isdisjoint(each.pk for each in self.classes_of[pupil.pk])
        )

    def _by_name(self, change: Change) -> list[User]:
        if change.pupil:
            return []
        first = name_key(change.entry.full_name).partition(" ")[0]
        return [
            pupil
            for each in change.classes
            for pupil in self.called[each.pk, first]
            if pupil.pk not in self.claimed and not (pupil.roster_id and change.entry.roster_id)
        ]

    def _claim(self, change: Change, candidates: list[User]) -> None:
        if candidates:
            change.pupil = candidates[0]
            self.claimed.add(candidates[0].pk)


def _id_key(roster_id: str) -> str:
    """Excel drops leading zeros, so 00101 comes back as 101."""
    return roster_id.lstrip("0").casefold()
