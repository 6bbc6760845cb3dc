"""Looks into a site's database without the product's code, so that no fault can hide itself."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from trials.installation import Installation

Rows = list[tuple[Any, ...]]

FIGURES = ("match", "seat", "player")
TABLES = (*FIGURES, "manche", "revision", "import", "club", "account", "membership", "link")
# The byte of the `-shm` file that SQLite's one writer locks.
WRITE_LOCK = 120


def ask(site: Installation, query: str) -> Rows:
    with _connected(site) as connection:
        return list(connection.execute(query).fetchall())


def contents(site: Installation, tables: tuple[str, ...] = TABLES) -> dict[str, Rows]:
    with _connected(site) as connection:
        return {
            table: connection.execute(f"SELECT * FROM games_{table} ORDER BY id").fetchall()
            for table in tables
        }


@contextmanager
def watching_writes(site: Installation) -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether a write is under way, and takes no lock itself."""
    if "DATABASE_URL" not in site.variables:
        yield lambda: _is_locked(f"{site.database}-shm")
        return
    query = (
        "SELECT 1 FROM pg_stat_activity"
        " WHERE datname = current_database() AND backend_xid IS NOT NULL"
    )
    with _connected(site) as connection:
        yield lambda: bool(connection.execute(query).fetchall())


def _is_locked(index: str) -> bool:
    try:
        with open(index, "rb", buffering=0) as file:  # noqa: PTH123
            file.seek(WRITE_LOCK)
            os.lockf(file.fileno(), os.F_TEST, 1)
    except FileNotFoundError:
        return False
    except (BlockingIOError, PermissionError):
        return True
    return False


def _connected(site: Installation) -> closing[Any]:
    if url := site.variables.get("DATABASE_URL"):
        import psycopg

        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(site.database, timeout=20, isolation_level=None))
