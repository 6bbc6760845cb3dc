"""Who stands where in a season, in exact fractions. A player or an evening is any whole number."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import zip_longest
from math import lcm
from typing import NamedTuple

from scoring.ranks import shared_ranks


class Gives(StrEnum):
    POINTS = "points"
    WINS = "wins"
    PLACES = "places"


class Scheme(NamedTuple):
    """Without a number for `best`, all evenings count."""

    gives: Gives = Gives.POINTS
    place_points: Sequence[int] = ()
    best: int | None = None
    for_coming: int = 0
    least_evenings: int = 0
    left_out: Container[int] = ()


class Finish(NamedTuple):
    """How someone's evening ended. `rank` counts guests, and a fixed pair shares one `line`."""

    player: int
    line: int
    rank: int
    points: Fraction
    wins: Fraction


class Award(NamedTuple):
    """What an evening gives someone, for the `places` that they share once guests are left out."""

    value: Fraction
    finish: Finish
    places: range


class Contender(NamedTuple):
    """`awards` goes by evening, and includes the `dropped` ones and those that do not count."""

    rank: int | None
    player: int
    total: Fraction
    came: int
    won: int
    awards: Mapping[int, Award]
    dropped: frozenset[int]


def least_matches(played: Iterable[int], fixed: int | None) -> int:
    """What a rank takes: the fixed number, or a third of the busiest player's, rounded up."""
    return -(-max(played, default=1) // 3) if fixed is None else fixed


def championship(
    evenings: Mapping[int, Sequence[Finish]], guests: Container[int], scheme: Scheme
) -> list[Contender]:
    """The best first, and those who came too seldom last. `evenings` is in the order of play."""
    awards: dict[int, dict[int, Award]] = defaultdict(dict)
    for evening, finishes in evenings.items():
        for award in _awards([one for one in finishes if one.player not in guests], scheme):
            awards[award.finish.player][evening] = award
    everyone = (_contender(player, own, scheme) for player, own in awards.items())
    table = sorted(
        (one for one in everyone if one.came),
        key=lambda one: (one.came >= scheme.least_evenings, one.total, one.won),
        reverse=True,
    )
    ranks = shared_ranks(
        [(one.total, Fraction(one.won)) for one in table if one.came >= scheme.least_evenings]
    )
    return [one._replace(rank=rank) for one, rank in zip_longest(table, ranks)]


def _awards(finishes: Sequence[Finish], scheme: Scheme) -> list[Award]:
    """A pair with one guest keeps its place, since the other player is still among `finishes`."""
    lines_at = Counter({one.line: one.rank for one in finishes}.values())
    places, first = {}, 1
    for rank, lines in sorted(lines_at.items()):
        places[rank] = range(first, first + lines)
        first += lines
    if scheme.gives is Gives.POINTS:
        return [Award(one.points, one, places[one.rank]) for one in finishes]
    if scheme.gives is Gives.WINS:
        return [Award(one.wins, one, places[one.rank]) for one in finishes]
    shares = {
        rank: Fraction(sum(scheme.place_points[shared.start - 1 : shared.stop - 1]), len(shared))
        for rank, shared in places.items()
    }
    return [Award(shares[one.rank], one, places[one.rank]) for one in finishes]


def _contender(player: int, awards: Mapping[int, Award], scheme: Scheme) -> Contender:
    """Of evenings that gave the same, the latest is dropped first."""
    ratios = {
        evening: award.value.as_integer_ratio()
        for evening, award in awards.items()
        if evening not in scheme.left_out
    }
    # Whole numbers over one denominator are as exact, and sort and add many times faster.
    unit = lcm(*(below for _above, below in ratios.values()))
    values = {evening: above * unit // below for evening, (above, below) in ratios.items()}
    kept = sorted(values, key=values.__getitem__, reverse=True)[: scheme.best]
    earned = sum(values[evening] for evening in kept) + scheme.for_coming * len(values) * unit
    return Contender(
        rank=None,
        player=player,
        total=Fraction(earned, unit),
        came=len(values),
        won=sum(awards[evening].finish.rank == 1 for evening in values),
        awards=awards,
        dropped=frozenset(values).difference(kept),
    )
