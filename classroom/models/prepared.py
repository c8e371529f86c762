"""Queries that every move makes, compiled once. Building the SQL costs ten times as much as running it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)

# Small enough for every integer column: Django would not send a larger number at all.
_STAND_IN = 31_001


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[tuple[Any, ...]]]:
    """For a function from ids to a `values_list`. It is called once, so nothing else in it may vary."""

    @cache
    def compiled(arguments: int) -> tuple[str, Sequence[Any], Any]:
        compiler = build(*range(_STAND_IN, _STAND_IN + arguments)).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return sql, params, compiler.get_converters([column for column, _, _ in compiler.select])

    def rows(*ids: int) -> list[tuple[Any, ...]]:
        if any(not 0 <= each < 2**63 for each in ids):
            return []
        sql, params, converters = compiled(len(ids))
        meant = dict(enumerate(ids, start=_STAND_IN))
        connection = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(sql, [meant.get(param, param) for param in params])
            found = [list(row) for row in cursor.fetchall()]
        for place, (steps, column) in converters.items():
            for row in found:
                for convert in steps:
                    row[place] = convert(row[place], column, connection)
        return list(map(tuple, found))

    return rows


def prepared_rows(model: type[Row], build: Callable[..., QuerySet[Row]]) -> Callable[..., list[Row]]:
    """As `prepared`, for a function that gives whole rows."""
    names = [field.attname for field in model._meta.concrete_fields]
    rows = prepared(lambda *ids: build(*ids).values_list(*names))
    return lambda *ids: [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows(*ids)]


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for rows of one model whose ids nobody needs."""
    if rows:
        _write(*_inserting(type(rows[0])), rows)


def update(row: Model, *names: str) -> None:
    """As `save(update_fields=names)`."""
    _write(*_updating(type(row), names), [row])


def _write(sql: str, fields: Sequence[Field[Any, Any]], rows: Sequence[Model]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        for row in rows:
            cursor.execute(
                sql, [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
            )


@cache
def _inserting(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "id" = %s', [*fields, model._meta.pk]
