"""Keeps the totals of each set of partners, so that their table need not read a long history."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from games.ledger.rows import change, fetch, find
from games.models import Club, Partners, Seat
from games.models.matches import COUNTED, WITH_PARTNERS

COLUMNS = ("match_id", "side", "player_id", "won", "shared", "opponents", "beaten_halves")
TOTALS = ("matches", "wins", "shared", "opponents", "beaten_halves")


def recount(club: Club) -> None:
    seats = Seat.objects.filter(COUNTED & WITH_PARTNERS, club=club).values_list(*COLUMNS)
    Partners.objects.filter(club=club).delete()
    _add(club.pk, _totals(fetch(seats)), known={})


def follow(club: int, old: Sequence[Seat], new: Sequence[Seat]) -> None:
    """One match's seats have been replaced."""
    lost, gained = (_totals(_of_partners(seats)) for seats in (old, new))
    for players, totals in lost.items():
        gained[players] = [now - was for now, was in zip(gained[players], totals, strict=True)]
    if gained:
        known = find(Partners, club=club, players=tuple(gained))
        _add(club, gained, known={row.players: row for row in known})


def _of_partners(seats: Iterable[Seat]) -> list[tuple[Any, ...]]:
    row = attrgetter(*COLUMNS)
    return [row(seat) for seat in seats if seat.counts and seat.opponents < seat.players - 1]


def _totals(seats: Iterable[tuple[Any, ...]]) -> dict[str, list[int]]:
    totals: dict[str, list[int]] = defaultdict(lambda: [0] * len(TOTALS))
    for _side, group in groupby(sorted(seats), itemgetter(0, 1)):
        side = list(group)
        players, result = " ".join([str(seat[2]) for seat in side]), (1, *side[0][3:])
        totals[players] = [a + b for a, b in zip(totals[players], result, strict=True)]
    return totals


def _add(club: int, gains: dict[str, list[int]], known: dict[str, Partners]) -> None:
    fresh: list[Partners] = []
    for players, gain in gains.items():
        row = known.get(players) or Partners(club_id=club, players=players)
        totals = {name: getattr(row, name) + more for name, more in zip(TOTALS, gain, strict=True)}
        if row.pk is None:
            fresh.append(Partners(club_id=club, players=players, **totals))
        elif totals["matches"]:
            change(Partners, {"id": row.pk}, **totals)
        else:
            row.delete()
    Partners.objects.bulk_create(fresh)
