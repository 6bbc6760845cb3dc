"""Whose phone this is. It only finds their table, and grants no right."""

from django.http import HttpRequest

from games.access.renewal import mark_renewed
from games.ledger.spellings import sitter_of
from games.models import Club, Player

PLAYERS_IN_SESSION = "players"


def remember(request: HttpRequest, player: Player) -> None:
    known = request.session.get(PLAYERS_IN_SESSION, {})
    request.session[PLAYERS_IN_SESSION] = known | {str(player.club_id): player.pk}
    mark_renewed(request)


def remembered(request: HttpRequest, club: Club) -> Player | None:
    pk = request.session.get(PLAYERS_IN_SESSION, {}).get(str(club.pk))
    spelling = club.players.filter(pk=pk).first() if pk else None
    return sitter_of(spelling).player if spelling else None
