"""Visits keep a session alive. Django counts its year from the last time that it was written."""

from datetime import timedelta

from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import timezone

from games.access.route_marks import is_poll
from games.models import Account

RENEWED_IN_SESSION = "renewed"
RENEWAL_INTERVAL = timedelta(days=7)


def mark_renewed(request: HttpRequest) -> None:
    request.session[RENEWED_IN_SESSION] = int(timezone.now().timestamp())


def keep_alive(request: HttpRequest) -> None:
    """Only pages do so: a save or a poll must not wait for one more write."""
    if request.method != "GET" or is_poll(request) or not _is_due(request):
        return
    mark_renewed(request)
    try:
        # Left to the middleware alone, a full disk would take the page from its reader.
        request.session.save()
    except (DatabaseError, UpdateError):
        request.session.modified = False


def _is_due(request: HttpRequest) -> bool:
    if not request.session.keys():
        return False
    renewed = request.session.get(RENEWED_IN_SESSION, 0)
    # The sessions of version 1 have no mark.
    if not renewed and isinstance(request.user, Account) and request.user.last_login:
        renewed = request.user.last_login.timestamp()
    return bool(renewed <= (timezone.now() - RENEWAL_INTERVAL).timestamp())
