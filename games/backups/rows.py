"""Copies every table between SQLite and PostgreSQL, with its keys and to the microsecond."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import transaction
from django.db.models import Field, JSONField, Model

from games.backups.databases import Database
from games.backups.lineage import hand_down

BATCH = 1000


def replace_rows(models: Sequence[type[Model]], *, source: Database, target: Database) -> None:
    """One transaction. Foreign keys are checked at its end, so the tables' order is free."""
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        # Restarting the sequences also makes PostgreSQL roll back their later `setval`.
        for statement in target.ops.sql_flush(no_style(), tables, reset_sequences=True):
            cursor.execute(statement)
        for model in models:
            _copy(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), list(models)):
            cursor.execute(statement)
        hand_down(source=source, target=target)


def _copy(model: type[Model], source: Database, target: Database) -> None:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = stored.values_list(*(field.attname for field in fields)).iterator(BATCH)
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, [_adapted(fields, row, target) for row in batch])


def _adapted(
    fields: "Sequence[Field[Any, Any]]", row: Sequence[object], target: Database
) -> list[Any]:
    return [
        # Where the column cannot be NULL, None is JSON's own null.
        field.get_db_prep_value(value, target)
        if isinstance(field, JSONField) and not field.null
        else field.get_db_prep_save(value, target)
        for field, value in zip(fields, row, strict=True)
    ]
