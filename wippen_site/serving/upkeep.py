"""The thread that makes the daily backup. It steps aside for saves, as strangers do."""

import threading
from collections.abc import Callable

from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from games.backups.daily import keep_backing_up
from games.display.right_of_way import give_way


class Upkeep(threading.Thread):
    def __init__(self, stopped: threading.Event) -> None:
        super().__init__(target=keep_backing_up, args=[stopped], daemon=True)


@receiver(connection_created)
def _pause_at_each_query(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    """Python itself copies PostgreSQL's rows. The usual connection may hold a save's lock."""
    if isinstance(threading.current_thread(), Upkeep) and connection.alias != DEFAULT_DB_ALIAS:
        connection.execute_wrappers.append(_after_saves)


def _after_saves(execute: Callable[..., object], *query: object) -> object:
    give_way()
    return execute(*query)
