"""Past imports, what undoing them has left behind, and files that wait for their import."""

from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.query import EmptyQuerySet
from django.utils import timezone

from games.ledger.rows import find_one
from games.models import Club, Import, Match, Player, Revision, Seat, Upload

MOST_LISTED = 50
UPLOAD_LIFE = timedelta(days=1)


def past_imports(club: Club) -> QuerySet[Import]:
    """The latest, each with its number of matches as `size`."""
    return club.imports.annotate(size=Count("matches")).order_by("-pk")[:MOST_LISTED]


def withdrawn_matches(club: Club) -> QuerySet[Match]:
    """Those that went with an undone import, and that nobody has brought back by hand."""
    return club.matches.filter(hidden=True, source__undone=True)


def standing_matches(club: Club) -> QuerySet[Match]:
    return club.matches.exclude(hidden=True, source__undone=True)


def left_by_undone_imports(club: Club) -> QuerySet[Player]:
    """The players who sit in withdrawn matches alone, and for whom no other spelling stands."""
    if not find_one(Import, club=club.pk, undone=True):
        return Player.objects.none()
    seats = Seat.objects.filter(player=OuterRef("pk"))
    withdrawn = Q(match__hidden=True, match__source__undone=True)
    return club.players.filter(
        Exists(seats), ~Exists(seats.exclude(withdrawn)), spellings=None, merged_into=None
    )


def listed_players(club: Club) -> QuerySet[Player]:
    """Every spelling, but for those that came and went with an import."""
    players, left = Player.objects.filter(club=club), left_by_undone_imports(club)
    return players if isinstance(left, EmptyQuerySet) else players.exclude(pk__in=left)


def waiting_upload(club: Club, token: str) -> Upload | None:
    return club.uploads.filter(token=token, created__gt=timezone.now() - UPLOAD_LIFE).first()


def pasted_text(club: Club, token: str) -> str:
    upload = waiting_upload(club, token) if token else None
    return bytes(upload.data).decode(errors="replace") if upload and not upload.name else ""


def saved_import(club: Club, key: str) -> Revision | None:
    return club.revisions.filter(key=key, action="import").first()
