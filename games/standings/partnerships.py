"""How each set of partners has done together."""

from typing import NamedTuple

from games.ledger.partner_totals import TOTALS
from games.ledger.ratings import PROVISIONAL_BELOW
from games.models import Club
from games.standings.leaderboard import Line, lines_of
from scoring.names import side_name
from scoring.ranks import shared_ranks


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
        return side_name(line.name for line in self.players)


def partnerships_of(club: Club) -> list[Partnership]:
    """Ranked as a season ranks players. A side with a guest is left off."""
    lines = {str(line.pk): line for line in lines_of(club) if not line.guest}
    found = [
        Partnership(
            players=sorted((lines[pk] for pk in ids), key=lambda line: line.folded),
            matches=row.matches,
            wins=row.wins,
            shared=row.shared,
            share=row.beaten_halves / (2 * row.opponents),
        )
        for row in club.partners.values_list("players", *TOTALS, named=True)
        if lines.keys() >= set(ids := row.players.split())
    ]
    found.sort(key=lambda one: [line.folded for line in one.players])
    found.sort(key=lambda one: (one.matches < PROVISIONAL_BELOW, -one.share, -one.matches))
    ranks = shared_ranks([one.share for one in found if one.matches >= PROVISIONAL_BELOW])
    ranked = [one._replace(rank=rank) for one, rank in zip(found, ranks, strict=False)]
    return ranked + found[len(ranked) :]
