"""Queries that are compiled once, for what every request or every save asks.

The ORM takes ten times as long to compile a small query as the database takes to answer it.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, BooleanField, DateField, Field, Model, QuerySet
from django.db.models.expressions import Col
from django.db.models.query import ModelIterable

M = TypeVar("M", bound=Model)
P = ParamSpec("P")
Row = TypeVar("Row")

STAND_IN = 2_000_000_000
CONVERTED_BY_THE_DRIVER = (BooleanField, DateField)


def find(model: type[M], /, **equal: object) -> list[M]:
    """The rows whose fields have these values, in no order. A tuple allows any of its values.

    A foreign key is given by its id. As in SQL, nothing equals `None`.
    """
    if any(isinstance(v, int) and abs(v) > BigIntegerField.MAX_BIGINT for v in equal.values()):
        return []
    return _whole_table(model).run(*_where(model, equal))


def find_one(model: type[M], /, **equal: object) -> M | None:
    return next(iter(find(model, **equal)), None)


def get(model: type[M], /, **equal: object) -> M:
    """As the ORM's `get`, which raises the error if there is no such row."""
    return find_one(model, **equal) or model._default_manager.get(**equal)


def change(model: type[Model], equal: Mapping[str, object], /, **fields: object) -> None:
    """Sets these fields in the rows that `find` would give."""
    database = connections[DEFAULT_DB_ALIAS]
    sets = ", ".join(f'"{_field(model, name).column}" = %s' for name in fields)
    new = [_field(model, name).get_db_prep_save(value, database) for name, value in fields.items()]
    where, values = _where(model, equal)
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET {sets}{where}", new + values)


def fetch(rows: "QuerySet[Any, Row]") -> list[Row]:
    """As `list(rows)`, in half the time if there are thousands of tuples with flags or days."""
    query = _Query(rows)
    return query.run("", query.values)


def compiled(build: Callable[P, "QuerySet[Any, Row]"]) -> Callable[P, list[Row]]:
    """Turns a function that builds a query, for models or for tuples, into one that runs it.

    It is called only once, with stand-ins. So its arguments are positional, each an `int` or a
    `str`, and it may do nothing with them but put them in a filter.
    """
    kinds = [parameter.annotation for parameter in signature(build).parameters.values()]
    stand_ins = [kind(STAND_IN + place) for place, kind in enumerate(kinds)]

    @cache
    def query() -> _Query:
        made = _Query(cast(Any, build)(*stand_ins))
        assert all(one in made.values for one in stand_ins), f"{build} changes an argument"
        return made

    @wraps(build)
    def run(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        given = dict(zip(stand_ins, args, strict=True))
        return query().run("", [given.get(value, value) for value in query().values])

    return run


class _Query:
    def __init__(self, rows: "QuerySet[Any, Any]") -> None:
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.values = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        self.converters = {
            index: (steps, column)
            for index, (steps, column) in compiler.get_converters(columns).items()
            if not (isinstance(column, Col) and type(column.target) in CONVERTED_BY_THE_DRIVER)
        }
        self.model = rows.model if rows._iterable_class is ModelIterable else None
        self.fields = [column.target.attname for column in columns] if self.model else []
        assert not rows.query.select_related, "Related rows are found apart"

    def run(self, where: str, values: Sequence[Any]) -> list[Any]:
        database = connections[DEFAULT_DB_ALIAS]
        with database.cursor() as cursor:
            cursor.execute(self.sql + where, values)
            rows: list[Any] = cursor.fetchall()
        if self.converters:
            rows = [self._converted(list(row), database) for row in rows]
        if self.model:
            return [self.model.from_db(DEFAULT_DB_ALIAS, self.fields, row) for row in rows]
        return rows

    def _converted(self, row: list[Any], database: object) -> tuple[Any, ...]:
        for index, (steps, column) in self.converters.items():
            for convert in steps:
                row[index] = convert(row[index], column, database)
        return tuple(row)


@cache
def _whole_table(model: type[Model]) -> _Query:
    return _Query(model._base_manager.all())


def _where(model: type[Model], equal: Mapping[str, object]) -> tuple[str, list[Any]]:
    database, tests, values = connections[DEFAULT_DB_ALIAS], [], []
    for name, value in equal.items():
        field, allowed = _field(model, name), value if isinstance(value, tuple) else (value,)
        tests.append(f'"{field.column}" IN ({", ".join(["%s"] * len(allowed)) or "NULL"})')
        values += [field.get_db_prep_value(one, database) for one in allowed]
    return f" WHERE {' AND '.join(tests)}", values


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return cast("Field[Any, Any]", model._meta.get_field(name))
