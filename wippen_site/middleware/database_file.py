"""SQLite goes on writing to a file that has been deleted, and those scores would be lost."""

from collections.abc import Callable
from pathlib import Path

from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from games.backups.databases import sqlite_file


class DatabaseFileMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        file = sqlite_file()
        if not (file and file.exists()):
            raise MiddlewareNotUsed
        self.get_response, self.file, self.identity = get_response, file, _identity(file)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _identity(self.file) != self.identity:
            raise OperationalError(f"{self.file} was removed or replaced while Wippen ran")
        return self.get_response(request)


def _identity(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None
