"""Starts Django for a command, and puts the faults of disk and database into one line."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import translation

from games.backups.troubles import Trouble, trouble_in
from scoring.phrases import phrase
from wippen_site.language import terminal_language
from wippen_site.refusal import Refusal

TROUBLES = {
    Trouble.FULL: phrase("The disk is full or cannot be written."),
    Trouble.LOCKED: phrase("The database is locked by other work. Try again in a moment."),
    Trouble.DAMAGED: phrase(
        "The database is damaged. “wippen restore FILE --replace” loads a backup."
    ),
    Trouble.ABSENT: phrase("The database cannot be reached."),
}


@contextmanager
def started_django() -> Iterator[None]:
    os.environ["DJANGO_SETTINGS_MODULE"] = "wippen_site.settings.live"
    django.setup()
    translation.activate(terminal_language())
    try:
        yield
    except CommandError as error:
        raise Refusal(str(error), status=error.returncode) from error
    except (Error, sqlite3.Error, OSError) as error:
        trouble = trouble_in(error)
        if settings.DEBUG or not (trouble or isinstance(error, Error)):
            raise
        raise Refusal(
            phrase(
                "{trouble} ({database}: {cause})",
                trouble=TROUBLES[trouble] if trouble else phrase("The database refused."),
                database=connection.settings_dict["NAME"],
                cause=str(error).strip().partition("\n")[0],
            )
        ) from error
    finally:
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()
