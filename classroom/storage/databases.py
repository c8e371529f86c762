"""Copying every row from one database to another, whichever kind each is."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.utils import load_backend

from classroom.data_folder import DataFolderError

ROWS_AT_ONCE = 1000
_aliases = (f"other{number}" for number in count())


def sqlite_file(path: Path) -> dict[str, Any]:
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path}


@contextmanager
def opened(database: dict[str, Any]) -> Iterator[BaseDatabaseWrapper]:
    """A connection, for this thread only, to a database that is not in the settings."""
    complete = connections.configure_settings({DEFAULT_DB_ALIAS: dict(database)})[DEFAULT_DB_ALIAS]
    alias = next(_aliases)
    connections[alias] = load_backend(complete["ENGINE"]).DatabaseWrapper(complete, alias)
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias]


def refuse_newer(database: BaseDatabaseWrapper, called: str) -> MigrationLoader:
    """Only reads. An older release would drop or misread what a newer one has stored."""
    loader = MigrationLoader(database)
    replaced = {old for migration in loader.disk_migrations.values() for old in migration.replaces}
    if set(loader.applied_migrations) - set(loader.disk_migrations) - replaced:
        raise DataFolderError(
            f"{called} comes from a newer release of Nutty and is untouched, so upgrade Nutty first."
        )
    return loader


def has_accounts(database: BaseDatabaseWrapper) -> bool:
    if "classroom_user" not in database.introspection.table_names():
        return False
    with database.cursor() as cursor:
        cursor.execute("SELECT 1 FROM classroom_user LIMIT 1")
        return cursor.fetchone() is not None


def copy(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    """Make `target` hold what `source` holds at one moment, or leave it as it was. Returns the rows copied.

    The models are those of the source's own migrations, so a database that awaits an upgrade can be copied.
    """
    loader = refuse_newer(source, "The database")
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    models = [
        model
        for model in loader.project_state(applied).apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    leaves = [
        key
        for key in applied
        if not any(
            child.key in applied and child.key[0] == key[0] for child in loader.graph.node_map[key].children
        )
    ]
    MigrationExecutor(target).migrate(leaves)

    with transaction.atomic(using=source.alias), transaction.atomic(using=target.alias):
        if source.vendor == "postgresql":
            source.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            target.cursor().execute(statement)
        rows = sum(_copy_rows(model, source.alias, target.alias) for model in models)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            target.cursor().execute(statement)
    return rows


def _copy_rows(model: type[Model], source: str, target: str) -> int:
    for field in model._meta.fields:  # These models are throwaway copies. Keep the times as they were.
        if hasattr(field, "auto_now"):
            field.auto_now = field.auto_now_add = False  # type: ignore[attr-defined]
    rows = model._base_manager.using(source).order_by().iterator(ROWS_AT_ONCE)
    copied = 0
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        copied += len(model._base_manager.using(target).bulk_create(batch))
    return copied
