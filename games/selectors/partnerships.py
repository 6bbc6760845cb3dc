"""How each set of partners has done together."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from games.models import Club, Seat
from games.models.matches import COUNTED, WITH_PARTNERS
from games.ratings import PROVISIONAL_BELOW
from games.selectors.leaderboard import Line, lines_of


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
    seats = (
        Seat.objects.filter(COUNTED & WITH_PARTNERS, club=club)
        .order_by("order", "side")
        .values_list("order", "side", "player_id", "won", "shared", "opponents", "beaten_halves")
    )
    results = defaultdict(list)
    for _side, group in groupby(seats, itemgetter(0, 1)):
        side = list(group)
        results[frozenset([seat[2] for seat in side])].append(side[0][3:])
    lines = {line.pk: line for line in lines_of(club) if not line.guest}
    found = []
    for partners, rows in results.items():
        if partners <= lines.keys():
            wins, shared, opponents, halves = map(sum, zip(*rows, strict=True))
            players = sorted((lines[pk] for pk in partners), key=lambda line: line.folded)
            found.append(Partnership(players, len(rows), wins, shared, halves / (2 * opponents)))
    found.sort(key=_place)
    ranks: dict[float, int] = {}
    return [
        one._replace(rank=ranks.setdefault(one.share, position))
        if one.matches >= PROVISIONAL_BELOW
        else one
        for position, one in enumerate(found, 1)
    ]


def _place(one: Partnership) -> tuple[bool, float, int, list[str]]:
    names = [line.folded for line in one.players]
    return one.matches < PROVISIONAL_BELOW, -one.share, -one.matches, names
