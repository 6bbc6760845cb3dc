"""A command that holds years of play at once needs other settings than a server's threads."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
_CACHE_KILOBYTES = 8_000


@contextmanager
def in_bulk() -> Iterator[None]:
    """Otherwise the collector goes through all those matches again and again, and frees none."""
    thresholds = gc.get_threshold()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA cache_size=-{_CACHE_KILOBYTES}")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
