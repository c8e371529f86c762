"""Everything that is stored about one pupil."""

import json
from collections import defaultdict
from typing import Any

from django.db.models import Model

from classroom.models import LogEntry, User
from classroom.models.relations import links_to_people, rows_linked

FORMAT = 1
# These would let a reader of the export work towards signing in.
SECRETS = {"password", "sign_in_seed", "session_number"}
TEACHERS_ONLY = {"email", "is_administrator"}
TEACHERS_LINKS = {"teacher", "by"}


def everything_about(pupil: User) -> dict[str, Any]:
    """Classmates appear only as numbers."""
    records: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for link in links_to_people():
        if rows := list(rows_linked(link, pupil).values()):
            records[_title(link.model)] += rows
    return {
        "format": FORMAT,
        "pupil": User.objects.values(*_own_fields()).get(pk=pupil.pk),
        "classes": list(pupil.classes.values("id", "name", "year")),
        "groups": list(pupil.groups.values("id", "name", "school_class_id")),
        "records": records,
        "moves": _moves(pupil),
    }


def columns_stored() -> dict[str, list[str]]:
    """Each table that can point at a pupil, and its columns."""
    models = {link.model for link in links_to_people() if link.name not in TEACHERS_LINKS}
    tables = {_title(model): [field.name for field in model._meta.fields] for model in models}
    own = [field.name for field in User._meta.fields if field.name not in TEACHERS_ONLY]
    return {_title(User): own, **dict(sorted(tables.items()))}


def _own_fields() -> list[str]:
    return [field.name for field in User._meta.fields if field.name not in SECRETS | TEACHERS_ONLY]


def _title(model: type[Model]) -> str:
    return model._meta.db_table.removeprefix("classroom_")


def _moves(pupil: User) -> list[dict[str, Any]]:
    seats = set(pupil.seats.values_list("table", "number"))
    log = LogEntry.objects.filter(table__in=pupil.seats.values("table")).order_by("table", "number")
    entries = ((table, json.loads(entry)) for table, entry in log.values_list("table", "entry").iterator())
    return [
        {"table_id": table, "at": entry["at"], "move": entry["move"]}
        for table, entry in entries
        if entry.get("move") and (table, entry.get("seat")) in seats
    ]
