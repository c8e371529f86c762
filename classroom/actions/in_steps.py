"""Changing very many rows without holding up a lesson: a few at a time, each few in its own transaction.

Every function here can be stopped part of the way, and run again.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import IntegrityError, connection, models, transaction
from django.db.models import QuerySet

from classroom import live

Report = Callable[[int], object]
"""Is told how many more rows are done."""

STEP_SECONDS = 0.015
# A writer that finds SQLite locked sleeps for 25 ms or more between tries, and can miss every short rest.
REST_FOR_EACH_SECOND = 3
FEWEST_ROWS, MOST_ROWS = 50, 500


def unreported(rows: int) -> None:
    pass


def step(work: Callable[[], object]) -> float:
    """One short transaction, and then a rest, in which other writers get the lock. Gives its time."""
    took = 0.0

    def timed() -> None:
        nonlocal took
        began = time.monotonic()
        with transaction.atomic():
            work()
        took = time.monotonic() - began

    live.between_moves(timed)
    if not connection.in_atomic_block:
        time.sleep(REST_FOR_EACH_SECOND * took)
    return took


def delete(rows: QuerySet[Any], report: Report = unreported) -> int:
    """What depends on the rows goes before them, so that no single delete cascades far."""
    deleted = 0

    def remove(some: QuerySet[Any], how_many: int) -> float:
        nonlocal deleted
        for link in _links_to(rows.model):
            if (on_delete := link.remote_field.on_delete) is models.CASCADE:
                delete(_pointing_at(some, link), report)
            elif on_delete is models.SET_NULL:
                update(_pointing_at(some, link), {link.name: None})
        took = step(some.delete)
        deleted += how_many
        report(how_many)
        return took

    _a_few_at_a_time(rows, remove)
    return deleted


def update(rows: QuerySet[Any], changes: dict[str, Any], report: Report = unreported) -> None:
    """The changes must take a row out of `rows`. One that they would make a second of its kind is deleted."""

    def change(some: QuerySet[Any], how_many: int) -> float:
        try:
            took = step(partial(some.update, **changes))
        except IntegrityError:
            took = step(partial(_update_singly, some, changes))
            delete(rows.filter(pk__in=some))
        report(how_many)
        return took

    _a_few_at_a_time(rows, change)


def count(rows: QuerySet[Any]) -> int:
    """About how many rows `delete` would report."""
    if not (found := rows.count()):
        return 0
    cascading = [link for link in _links_to(rows.model) if link.remote_field.on_delete is models.CASCADE]
    return found + sum(count(_pointing_at(rows, link)) for link in cascading)


def _a_few_at_a_time(rows: QuerySet[Any], work: Callable[[QuerySet[Any], int], float]) -> None:
    """The size of a step follows the speed of the computer and the weight of the rows."""
    size = FEWEST_ROWS
    while keys := list(rows.order_by().values_list("pk", flat=True)[:size]):
        took = work(rows.model._base_manager.filter(pk__in=keys), len(keys))
        if len(keys) < size:
            return
        size = max(FEWEST_ROWS, min(MOST_ROWS, 2 * size, int(size * STEP_SECONDS / max(took, 1e-6))))


def _update_singly(rows: QuerySet[Any], changes: dict[str, Any]) -> None:
    for key in list(rows.values_list("pk", flat=True)):
        with suppress(IntegrityError), transaction.atomic():
            rows.model._base_manager.filter(pk=key).update(**changes)


def _links_to(model: type[models.Model]) -> Iterator["models.ForeignKey[Any, Any]"]:
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            yield relation.field


def _pointing_at(rows: QuerySet[Any], link: "models.ForeignKey[Any, Any]") -> QuerySet[Any]:
    return link.model._base_manager.filter(**{f"{link.name}__in": rows})
