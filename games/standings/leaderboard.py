"""Who stands where: over all time from the careers alone, or over some of the matches."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from itertools import zip_longest
from typing import NamedTuple

from django.db.models import Q

from games.ledger.ratings import FORM_LENGTH, PROVISIONAL_BELOW, Career, form_letter
from games.models import Club, Seat
from games.players.listing import listed_players
from scoring.championship import least_matches
from scoring.ranks import shared_ranks

AWAY_AFTER = timedelta(days=365)
SUMMED = ("won", "shared", "manches", "points", "opponents", "beaten_halves", "detailed", "wips")


class Line(NamedTuple):
    """A player in a table. `figures` is the career, or what of it falls within a filter."""

    pk: int
    name: str
    folded: str
    guest: bool
    retired: bool
    away: bool
    career: Career
    figures: Career
    rank: int | None = None


def lines_of(club: Club) -> list[Line]:
    """Every player by name, guests and newcomers too, but no merged spelling."""
    long_ago = (club.today - AWAY_AFTER).toordinal()
    players = listed_players(club).filter(merged_into=None)
    lines = []
    for pk, name, folded, guest, retired, packed in players.values_list(
        "pk", "name", "folded", "guest", "retired", "career"
    ):
        career = Career.unpack(packed)
        away = 0 < career.last_day <= long_ago
        lines.append(Line(pk, name, folded, guest, retired, away, career, career))
    return sorted(lines, key=lambda line: line.folded)


def names_of(club: Club) -> list[tuple[int, str]]:
    players = listed_players(club).filter(merged_into=None).order_by("folded")
    return list(players.values_list("pk", "name"))


def within(club: Club, lines: Iterable[Line], chosen: Q) -> list[Line]:
    """Those who have a chosen seat, with the figures of those seats."""
    seats = Seat.objects.filter(chosen, club=club, counts=True).order_by("order")
    results = defaultdict(list)
    for player, *figures in seats.values_list("player_id", *SUMMED):
        results[player].append(figures)
    return showing(lines, {player: _summed(rows) for player, rows in results.items()})


def showing(lines: Iterable[Line], figures: Mapping[int, Career]) -> list[Line]:
    """Those who have such figures, with them in the place of their career's."""
    return [line._replace(figures=figures[line.pk]) for line in lines if line.pk in figures]


def by_rating(lines: Iterable[Line]) -> list[Line]:
    return _ranked(lines, lambda line: (line.career.provisional, -line.career.rating))


def by_share(lines: Iterable[Line], least: int = PROVISIONAL_BELOW) -> list[Line]:
    """By opponents beaten, for those with at least that many matches."""
    return _ranked(lines, lambda line: (line.figures.matches < least, -share_beaten(line.figures)))


def least_for_a_rank(lines: Iterable[Line], fixed: int | None) -> int:
    """A guest holds no place in a season, and so is never its busiest player."""
    return least_matches((line.figures.matches for line in lines if not line.guest), fixed)


def share_beaten(figures: Career) -> float:
    return figures.beaten_halves / (2 * figures.opponents)


def leaders(table: list[Line]) -> list[Line]:
    """Those ranked first in a table by rating; while nobody has a rank, the best rated."""
    return [
        line
        for line in table
        if (line.rank, line.career.rating) == (table[0].rank, table[0].career.rating)
    ]


def _ranked(lines: Iterable[Line], place: Callable[[Line], tuple[bool, float]]) -> list[Line]:
    """`place` is whether a player goes unranked, then what sorts. Equals go by name."""
    listed = [line for line in lines if line.figures.matches and not line.guest]
    listed.sort(key=lambda line: (place(line), line.folded))
    ranks = shared_ranks([-merit for unranked, merit in map(place, listed) if not unranked])
    return [line._replace(rank=rank) for line, rank in zip_longest(listed, ranks)]


def _summed(results: list[list[int]]) -> Career:
    wins, shared, manches, points, opponents, halves, detailed, wips = map(
        sum, zip(*results, strict=True)
    )
    return Career(
        matches=len(results),
        wins=wins,
        shared=shared,
        manches=manches,
        points=points,
        opponents=opponents,
        beaten_halves=halves,
        detailed=detailed,
        wips=wips,
        points_without_manches=sum(got for _won, _level, played, got, *_ in results if not played),
        form="".join(form_letter(won, level) for won, level, *_others in results[-FORM_LENGTH:]),
    )
