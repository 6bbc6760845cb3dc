"""SQLite in the data folder, or the PostgreSQL that `DATABASE_URL` names."""

import secrets
import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from scoring.phrases import phrase
from wippen_site.refusal import Refusal

THREADS = 16
WAIT_FOR_LOCK = 20
WAIT_FOR_SERVER = 5
# The first that tells the ids of rows that are inserted together.
OLDEST_SQLITE = (3, 35)


def database(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(folder / "wippen.sqlite3")
    try:
        given = dict(dj_database_url.parse(url))
    except ValueError:
        given = {}
    engine, name = given.get("ENGINE"), str(given.get("NAME", ""))
    if engine == "django.db.backends.postgresql" and name:
        return _postgresql(given)
    if engine == "django.db.backends.sqlite3" and name not in ("", ":memory:"):
        return _sqlite(Path(name).absolute())
    # The value is not repeated, since it may hold a password.
    raise Refusal(phrase("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/NAME."))


def _sqlite(file: Path) -> dict[str, Any]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(
            phrase(
                "Wippen needs SQLite {needed} or later, but this Python has {found}. "
                "Install a newer Python or SQLite, or use PostgreSQL.",
                needed=".".join(map(str, OLDEST_SQLITE)),
                found=".".join(map(str, sqlite3.sqlite_version_info)),
            )
        )
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": WAIT_FOR_LOCK,
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
                " PRAGMA journal_size_limit=16000000;"
                # In kB for each thread. Any write empties it, and the system keeps the file anyway.
                " PRAGMA cache_size=-500"
            ),
        },
    }


def _postgresql(given: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise Refusal(
            phrase(
                "DATABASE_URL names PostgreSQL, whose driver is missing. In Wippen's folder, "
                "run: {command}",
                command='pip install ".[postgres]"',
            )
        )
    options = {
        "connect_timeout": WAIT_FOR_SERVER,
        "options": f"-c lock_timeout={WAIT_FOR_LOCK}s",
        **given.get("OPTIONS", {}),
        # A restore looks for other names of this kind to see whether the site is in use.
        "application_name": f"wippen {secrets.token_hex(4)}",
        "pool": {
            "min_size": 1,
            "max_size": THREADS + 2,
            "timeout": WAIT_FOR_SERVER,
            "reconnect_timeout": WAIT_FOR_SERVER,
        },
    }
    return {**given, "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
