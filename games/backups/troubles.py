"""Tells a fault of the disk or the database from a fault in the program."""

import errno
import sqlite3
from enum import StrEnum

from django.db import InterfaceError, OperationalError


class Trouble(StrEnum):
    FULL = "full"
    LOCKED = "locked"
    DAMAGED = "damaged"
    ABSENT = "absent"


_SQLITE = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: Trouble.ABSENT,
}
_POSTGRESQL = {
    "53100": Trouble.FULL,
    "25006": Trouble.FULL,
    "XX001": Trouble.DAMAGED,
    "XX002": Trouble.DAMAGED,
    "55P03": Trouble.LOCKED,
    "40P01": Trouble.LOCKED,
}


def trouble_in(error: BaseException | None) -> Trouble | None:
    """Django wraps the driver's error, sometimes twice, so the first cause decides."""
    if error is None:
        return None
    if trouble := trouble_in(error.__cause__ or error.__context__):
        return trouble
    if isinstance(error, OSError):
        return Trouble.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if code := getattr(error, "sqlite_errorcode", None):
        return Trouble.ABSENT if "no such table" in str(error) else _SQLITE.get(code & 0xFF)
    if trouble := _POSTGRESQL.get(getattr(error, "sqlstate", None) or ""):
        return trouble
    if isinstance(error, OperationalError | InterfaceError):
        return None if isinstance(error.__cause__, sqlite3.Error) else Trouble.ABSENT
    return None
