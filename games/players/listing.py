"""Which players a club shows. No player is ever deleted, since a match's history may name them."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Attendance, Club, Player, Revision, Seat


def listed_players(club: Club) -> QuerySet[Player]:
    """Every spelling, but for those that were removed, or came and went with an import."""
    return club.players.exclude(pk__in=unlisted_players(club))


def unlisted_players(club: Club) -> set[int]:
    """Their ids. Each comes back by sitting in a match that is shown, or by being added again."""
    if not club.players.filter(career="", merged_into=None).exists():
        return set()
    if not (idle := list(without_matches(club).values_list("pk", flat=True))):
        return set()
    by_hand = (Revision.Action.ADD_PLAYER, Revision.Action.REMOVE_PLAYER)
    writes = club.revisions.filter(match=None, action__in=by_hand).order_by("pk")
    last_word = dict(writes.values_list("subject__player", "action"))
    removed = {pk for pk in idle if last_word.get(pk) == Revision.Action.REMOVE_PLAYER}
    return removed | {player.pk for player in left_by_undone_imports(club)} - last_word.keys()


def without_matches(club: Club) -> QuerySet[Player]:
    """Those who sit in hidden matches at most, and have no part in an evening or a merge."""
    shown = Seat.objects.filter(player=OuterRef("pk"), match__hidden=False)
    came = Attendance.objects.filter(player=OuterRef("pk"), evening__hidden=False)
    return club.players.filter(
        ~Exists(shown), ~Exists(came), career="", spellings=None, merged_into=None
    )


def left_by_undone_imports(club: Club) -> QuerySet[Player]:
    """Those who sit in withdrawn matches alone."""
    seats = Seat.objects.filter(player=OuterRef("pk"))
    withdrawn = Q(match__hidden=True, match__source__undone=True)
    return without_matches(club).filter(Exists(seats), ~Exists(seats.exclude(withdrawn)))
