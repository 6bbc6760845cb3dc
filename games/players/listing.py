"""Which players a club shows: all but those whom an undone import left behind."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Club, Player, Seat


def left_by_undone_imports(club: Club) -> list[Player]:
    """The players who sit in withdrawn matches alone, and for whom no other spelling stands."""
    if not club.imports.filter(undone=True).exists():
        return []
    seats = Seat.objects.filter(player=OuterRef("pk"))
    withdrawn = Q(match__hidden=True, match__source__undone=True)
    left = club.players.filter(
        Exists(seats), ~Exists(seats.exclude(withdrawn)), spellings=None, merged_into=None
    )
    return list(left)


def listed_players(club: Club) -> QuerySet[Player]:
    """Every spelling, but for those that came and went with an import."""
    return club.players.exclude(pk__in=[player.pk for player in left_by_undone_imports(club)])
