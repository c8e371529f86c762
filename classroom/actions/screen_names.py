"""No two pupils in a class look the same on screen, and no more of a surname shows than that needs."""

from collections import defaultdict
from collections.abc import Collection

from classroom.models import Enrolment, User
from classroom.rosters.names import name_key


def tell_apart(class_ids: Collection[int]) -> None:
    classes_of = _linked_enrolments(set(class_ids))
    fields = ("given_name", "family_name", "screen_name")
    everyone = Enrolment.objects.filter(school_class__in=set().union(*classes_of.values())).values("pupil")
    pupils = list(User.objects.filter(pk__in=everyone, is_active=True).only(*fields).order_by("pk"))
    namesakes = defaultdict(list)
    for pupil in pupils:
        for class_id in classes_of[pupil.pk]:
            namesakes[class_id, name_key(pupil.given_name)].append(pupil)
    taken: set[tuple[int, str]] = set()
    changed = []
    for pupil in pupils:
        classes, given = classes_of[pupil.pk], name_key(pupil.given_name)
        rivals = [other for each in classes for other in namesakes[each, given] if other is not pupil]
        name = plain = _shortest(pupil, {other.family_name for other in rivals})
        number = 1
        while any((each, name_key(name)) in taken for each in classes):
            number += 1
            name = f"{plain} {number}"
        taken.update((each, name_key(name)) for each in classes)
        if name != pupil.screen_name:
            pupil.screen_name = name
            changed.append(pupil)
    User.objects.bulk_update(changed, ["screen_name"], batch_size=200)


def _linked_enrolments(class_ids: set[int]) -> dict[int, set[int]]:
    """Each pupil's classes. A pupil has one screen name, so classes that share a pupil are named together."""
    while True:
        pupils = Enrolment.objects.filter(school_class__in=class_ids).values("pupil")
        classes_of = defaultdict(set)
        for pupil_id, class_id in Enrolment.objects.filter(pupil__in=pupils).values_list(
            "pupil", "school_class"
        ):
            classes_of[pupil_id].add(class_id)
        linked = class_ids.union(*classes_of.values())
        if linked == class_ids:
            return classes_of
        class_ids = linked


def _shortest(pupil: User, other_surnames: set[str]) -> str:
    if not other_surnames:
        return pupil.given_name
    others = [name_key(surname) for surname in other_surnames]
    for length in range(1, len(pupil.family_name)):
        start = pupil.family_name[:length]
        if start[-1].isalpha() and not any(other.startswith(name_key(start)) for other in others):
            return f"{pupil.given_name} {start}"
    return pupil.full_name
