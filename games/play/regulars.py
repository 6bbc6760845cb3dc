"""Whom to offer for a new match."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from games.models import Club, Seat
from games.players.listing import listed_players
from scoring.names import fold

REGULARS = 12
MOST_OTHERS = 60


class Names(NamedTuple):
    """`offered` are the active players, the most recent first and those who never played last.

    `known` is every spelling.
    """

    offered: list[str]
    known: list[str]


class Candidate(NamedTuple):
    """`seat` counts from 1, and is empty for someone who is not seated."""

    name: str
    seat: int | str


@dataclass(frozen=True)
class Offer:
    """The regulars, and then the others by the alphabet."""

    names: Sequence[str]
    seated: Sequence[str]

    def regulars(self) -> list[Candidate]:
        return self._marked(self.names[:REGULARS])

    @cached_property
    def all_others(self) -> list[str]:
        return sorted(self.names[REGULARS:], key=fold)

    def others(self) -> list[Candidate]:
        return self._marked(self.all_others[:MOST_OTHERS])

    def _marked(self, names: Sequence[str]) -> list[Candidate]:
        seats = {fold(name): seat for seat, name in enumerate(self.seated, 1)}
        return [Candidate(name, seats.get(fold(name), "")) for name in names]


def names_in(club: Club) -> Names:
    latest = (
        Seat.objects.filter(player=OuterRef("pk"), match__hidden=False)
        .order_by("-order")
        .values("order")[:1]
    )
    players = sorted(
        listed_players(club).values_list(
            "folded", "name", "retired", "merged_into", Subquery(latest)
        )
    )
    players.sort(key=lambda player: player[4] or "", reverse=True)
    offered = [name for _, name, retired, merged, _ in players if not (retired or merged)]
    return Names(offered, [player[1] for player in players])
