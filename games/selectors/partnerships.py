"""How each set of partners has done together."""

from typing import NamedTuple

from django.db import connection

from games.models import Club, Seat
from games.ratings import PROVISIONAL_BELOW
from games.selectors.leaderboard import Line, lines_of

# The ORM cannot group what it has grouped. The condition is that of the index `seats_of_partners`.
TOTALS = f"""
    SELECT low, high, total, COUNT(*), SUM(won), SUM(shared), SUM(opponents), SUM(halves)
    FROM (
        SELECT MIN(player_id) AS low, MAX(player_id) AS high,
            CAST(SUM(player_id) AS bigint) AS total,
            MAX(CAST(won AS integer)) AS won, MAX(CAST(shared AS integer)) AS shared,
            MAX(opponents) AS opponents, MAX(beaten_halves) AS halves
        FROM {Seat._meta.db_table}
        WHERE club_id = %s AND counts AND opponents < players - 1
        GROUP BY "order", side
    ) AS sides
    GROUP BY low, high, total
"""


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
    lines = {line.pk: line for line in lines_of(club) if not line.guest}
    found = []
    with connection.cursor() as cursor:
        rows = cursor.execute(TOTALS, [club.pk]).fetchall()
    for low, high, total, matches, wins, shared, opponents, halves in rows:
        # A side has at most three players. With two, this third is 0.
        partners = {low, high, total - low - high} - {0}
        if partners <= lines.keys():
            players = sorted((lines[pk] for pk in partners), key=lambda line: line.folded)
            found.append(Partnership(players, matches, wins, shared, halves / (2 * opponents)))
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
