"""Questions to the database from outside a request. A fault is left for the view to meet."""

import logging
import time
from collections.abc import Callable

from django.db import close_old_connections

from games.backups.databases import sqlite_file
from games.backups.troubles import trouble_in
from games.display.right_of_way import Urgent, give_way
from wippen_site.settings.database import WAIT_FOR_SERVER

logger = logging.getLogger(__name__)


class Lookups:
    def __init__(self) -> None:
        self._resting_until = 0.0

    def ask(self, question: Callable[[], bool]) -> bool | None:
        """None if the database gives no answer."""
        give_way(to=[Urgent.BACKLOG])
        # Connecting to an SQLite file that was removed would make an empty one.
        if time.monotonic() < self._resting_until or (
            (file := sqlite_file()) and not file.exists()
        ):
            return None
        try:
            return question()
        except Exception as error:
            if not trouble_in(error):
                logger.exception("A request could not be looked up")
                return False
            # Otherwise every request in the line would wait out the same timeout.
            self._resting_until = time.monotonic() + WAIT_FOR_SERVER
            return None
        finally:
            close_old_connections()
