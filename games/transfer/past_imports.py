"""Past imports, the matches that went with an undone one, and files that wait for their import."""

from django.db.models import Count, QuerySet
from django.utils import timezone

from games.models import Club, Import, Match, Revision, Upload
from games.models.uploads import UPLOAD_LIFE

MOST_LISTED = 50


def past_imports(club: Club) -> QuerySet[Import]:
    """The latest, each with its number of matches as `size`."""
    return club.imports.annotate(size=Count("matches")).order_by("-pk")[:MOST_LISTED]


def withdrawn_matches(club: Club) -> QuerySet[Match]:
    """Those that went with an undone import, and that nobody has brought back by hand."""
    return club.matches.filter(hidden=True, source__undone=True)


def standing_matches(club: Club) -> QuerySet[Match]:
    return club.matches.exclude(hidden=True, source__undone=True)


def waiting_upload(club: Club, token: str) -> Upload | None:
    return club.uploads.filter(token=token, created__gt=timezone.now() - UPLOAD_LIFE).first()


def pasted_text(club: Club, token: str) -> str:
    upload = waiting_upload(club, token) if token else None
    return bytes(upload.data).decode(errors="replace") if upload and not upload.name else ""


def saved_import(club: Club, key: str) -> Revision | None:
    return club.revisions.filter(key=key, action=Revision.Action.IMPORT).first()
