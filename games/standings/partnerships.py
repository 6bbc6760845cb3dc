"""How each set of partners has done together."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.ledger.ratings import PROVISIONAL_BELOW
from games.ledger.rows import compiled
from games.models import Club, Partners
from games.standings.leaderboard import Line, lines_of


class Partnership(NamedTuple):
    """`share` is of the opponents beaten, a level one counting half."""

    players: list[Line]
    matches: int
    wins: int
    shared: int
    share: float
    rank: int | None = None

    @property
    def names(self) -> str:
        return " + ".join(line.name for line in self.players)


def partnerships_of(club: Club) -> list[Partnership]:
    """Ranked as a season ranks players. A side with a guest is left off."""
    lines = [line for line in lines_of(club) if not line.guest]
    by_name = {str(line.pk): place for place, line in enumerate(lines)}
    found = []
    for ids, matches, wins, shared, opponents, halves in _totals(club.pk):
        places = [by_name.get(pk, -1) for pk in ids.split()]
        if -1 not in places:
            merit = (matches < PROVISIONAL_BELOW, -(halves / (2 * opponents)), -matches)
            found.append((*merit, sorted(places), wins, shared))
    ranks: dict[float, int] = {}
    table = []
    for position, (unranked, share, matches, places, wins, shared) in enumerate(sorted(found), 1):
        rank = None if unranked else ranks.setdefault(share, position)
        table.append(
            Partnership([lines[at] for at in places], -matches, wins, shared, -share, rank)
        )
    return table


@compiled
def _totals(club: int) -> QuerySet[Partners, tuple[str, int, int, int, int, int]]:
    return Partners.objects.filter(club=club).values_list(
        "players", "matches", "wins", "shared", "opponents", "beaten_halves"
    )
