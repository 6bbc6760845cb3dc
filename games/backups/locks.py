"""Locks between processes. They are SQLite's, which work everywhere and end with their process."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# Every command shares this lock in the data folder while it runs; a restore needs it alone.
IN_USE = "in-use.lock"
PREPARING = "prepare.lock"
NOTING = "backup-notes.lock"


class Busy(Exception):
    """Another process holds the lock."""


@contextmanager
def lock(file: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    if not file.exists():
        file.touch(mode=0o600)
    with closing(sqlite3.connect(file, timeout=0.2, isolation_level=None)) as holder:
        # Waiting here rather than inside SQLite lets Ctrl-C through.
        while not _take(holder, shared=shared):
            if not wait:
                raise Busy(file)
            time.sleep(0.02)
        yield


def _take(holder: sqlite3.Connection, *, shared: bool) -> bool:
    try:
        # Without a journal nothing is ever written, so that locking works on a full disk.
        holder.execute("PRAGMA journal_mode=OFF")
        holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        holder.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        holder.rollback()
        return False
    return True
