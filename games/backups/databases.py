"""Connections beside the site's own: to a backup file, or a second one to the site's database."""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import load_backend

Database = BaseDatabaseWrapper


def sqlite_file() -> Path | None:
    """The site's database, unless that is PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def open_draft(file: Path) -> AbstractContextManager[Database]:
    """A draft is thrown away after a crash, so it need not wait for the disk."""
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    return _attached(ENGINE="django.db.backends.sqlite3", NAME=str(file), OPTIONS=options)


def open_backup(file: Path) -> AbstractContextManager[Database]:
    name = f"{file.absolute().as_uri()}?mode=ro"
    return _attached(ENGINE="django.db.backends.sqlite3", NAME=name, OPTIONS={})


def open_site() -> AbstractContextManager[Database]:
    """Outside the pool, and outside any transaction of the caller's."""
    options = {**connection.settings_dict["OPTIONS"]}
    options.pop("pool", None)
    return _attached(OPTIONS=options)


@contextmanager
def _attached(**changes: Any) -> Iterator[Database]:
    settings = {**connection.settings_dict, **changes}
    alias = f"beside-{secrets.token_hex(4)}"
    database = load_backend(settings["ENGINE"]).DatabaseWrapper(settings, alias)
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
