"""Keeps the totals of each set of partners, so that their table need not read a long history."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from games.models import Club, Partners, Seat
from games.models.matches import COUNTED, WITH_PARTNERS

TOTALS = ("matches", "wins", "shared", "opponents", "beaten_halves")


class _Partner(NamedTuple):
    """Sorted, those of one side stand together, from the lowest id up."""

    match_id: int
    side: int
    player_id: int
    won: bool
    shared: bool
    opponents: int
    beaten_halves: int


def recount(club: Club) -> None:
    seats = Seat.objects.filter(COUNTED & WITH_PARTNERS, club=club).values_list(*_Partner._fields)
    club.partners.all().delete()
    Partners.objects.bulk_create(
        Partners(club=club, players=players, **totals)
        for players, totals in _totals(map(_Partner._make, seats)).items()
    )


def follow(club: int, old: Sequence[Seat], new: Sequence[Seat]) -> None:
    """One match's seats have been replaced."""
    gains = _totals(_partners_in(new))
    for players, totals in _totals(_partners_in(old)).items():
        gains[players].subtract(totals)
    for players, gain in gains.items():
        row, _is_new = Partners.objects.get_or_create(club_id=club, players=players)
        for name, more in gain.items():
            setattr(row, name, getattr(row, name) + more)
        if row.matches:
            row.save()
        else:
            row.delete()


def _partners_in(seats: Iterable[Seat]) -> list[_Partner]:
    return [
        _Partner._make(attrgetter(*_Partner._fields)(seat))
        for seat in seats
        if seat.counts and seat.opponents < seat.players - 1
    ]


def _totals(seats: Iterable[_Partner]) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for _side, (first, *others) in groupby(sorted(seats), attrgetter("match_id", "side")):
        total = totals[" ".join([str(seat.player_id) for seat in (first, *others)])]
        total["matches"] += 1
        total["wins"] += first.won
        total["shared"] += first.shared
        total["opponents"] += first.opponents
        total["beaten_halves"] += first.beaten_halves
    return totals
