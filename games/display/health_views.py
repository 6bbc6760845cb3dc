"""`/health/` says 200 only if a manche could be saved now, in a database that is whole."""

import logging
import shutil

from django.db import Error, connection, transaction
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import access
from games.backups.damage import is_damaged
from games.backups.databases import sqlite_file
from games.backups.troubles import Trouble, trouble_in
from games.models import Club

PATIENCE_MS = 3000
LEAST_FREE_BYTES = 1_000_000

logger = logging.getLogger(__name__)


@access.anyone
@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    trouble = _trouble()
    return JsonResponse({"status": trouble or "ok"}, status=503 if trouble else 200)


def _trouble() -> Trouble | None:
    if is_damaged():
        return Trouble.DAMAGED
    try:
        if file := sqlite_file():
            _write_to_sqlite()
            return Trouble.FULL if shutil.disk_usage(file).free < LEAST_FREE_BYTES else None
        _write_to_postgresql()
    except (Error, OSError) as error:
        logger.error("The database cannot be written: %s", error)
        return trouble_in(error) or Trouble.ABSENT
    return None


def _write_to_sqlite() -> None:
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout={PATIENCE_MS}")
        try:
            with transaction.atomic():
                Club.objects.exists()
                # This changes nothing, but goes all the way to the disk.
                cursor.execute("PRAGMA user_version=0")
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")


def _write_to_postgresql() -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"SET LOCAL lock_timeout={PATIENCE_MS}")
        Club.objects.filter(pk=0).update(changes=0)
