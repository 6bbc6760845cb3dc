"""Who stands where in a club evening, in exact fractions. A player is any whole number."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from scoring.entries import Status
from scoring.ranks import shared_ranks

NOTHING, WHOLE = Fraction(0), Fraction(1)
WON_ALONE, WIN_SHARED = 2, 1


class Part(StrEnum):
    """What someone did in a round. A fixed pair takes the first of these that either player has."""

    FINISHED = "finished"
    PLAYING = "playing"
    ABANDONED = "abandoned"
    SAT_OUT = "sat_out"
    HIDDEN = "hidden"
    LEFT = "left"
    ABSENT = "absent"


class TableResult(NamedTuple):
    """`totals` and `ranks` go by side. A stand-in sits in `sides`, but gains nothing there."""

    number: int
    sides: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    status: Status
    hidden: bool = False
    leavers: frozenset[int] = frozenset()
    stand_ins: frozenset[int] = frozenset()


class RoundResult(NamedTuple):
    tables: Sequence[TableResult]
    out: Sequence[int] = ()


class Ranking(NamedTuple):
    """`fixed_manches` says whether a short table shares the same points among fewer sides."""

    full_sides: int
    fixed_manches: bool
    by_wins: bool = False


class Gain(NamedTuple):
    """What a round gives. `scored` and `won` are the match's own, before its table's `share`."""

    part: Part
    points: Fraction = NOTHING
    wins: Fraction = NOTHING
    table: int | None = None
    scored: int = 0
    won: int = 0
    share: Fraction = WHOLE


class Place(NamedTuple):
    """Of one player, or of a fixed pair. It has a gain for each round."""

    rank: int
    players: tuple[int, ...]
    points: Fraction
    wins: Fraction
    gains: tuple[Gain, ...]


_ABSENT = Gain(Part.ABSENT)


def standing(
    entrants: Sequence[tuple[int, ...]], rounds: Iterable[RoundResult], ranking: Ranking
) -> list[Place]:
    """The best first. Those who share a rank stay in the order of `entrants`."""
    by_round = [_gains(played, ranking) for played in rounds]
    gains = [tuple(_as_one(players, found) for found in by_round) for players in entrants]
    sums = [
        (sum((g.points for g in own), NOTHING), sum((g.wins for g in own), NOTHING))
        for own in gains
    ]
    ranks = shared_ranks([both[::-1] if ranking.by_wins else both for both in sums])
    places = (
        Place(rank, players, *both, own)
        for rank, players, both, own in zip(ranks, entrants, sums, gains, strict=True)
    )
    return sorted(places, key=lambda place: place.rank)


def _as_one(players: tuple[int, ...], gains: dict[int, Gain]) -> Gain:
    own = [gains.get(player, _ABSENT) for player in players]
    return own[0] if len(own) == 1 else min(own, key=lambda gain: list(Part).index(gain.part))


def _gains(played: RoundResult, ranking: Ranking) -> dict[int, Gain]:
    gains = dict.fromkeys(played.out, Gain(Part.SAT_OUT))
    # Someone whose table was hidden may have been given a seat at another.
    for table in sorted(played.tables, key=lambda table: not table.hidden):
        for side, players in enumerate(table.sides):
            gain = _at_table(table, side, ranking)
            gains.update((player, gain) for player in players if player not in table.stand_ins)
        gains.update(dict.fromkeys(table.leavers, Gain(Part.LEFT, table=table.number)))
    finished = [gain for gain in gains.values() if gain.part is Part.FINISHED]
    waiting = [p for p, gain in gains.items() if gain.part in (Part.SAT_OUT, Part.ABANDONED)]
    if finished and waiting:
        points = sum((gain.points for gain in finished), NOTHING) / len(finished)
        wins = sum((gain.wins for gain in finished), NOTHING) / len(finished)
        gains.update((p, gains[p]._replace(points=points, wins=wins)) for p in waiting)
    return gains


def _at_table(table: TableResult, side: int, ranking: Ranking) -> Gain:
    if table.hidden or table.status is Status.ABANDONED:
        return Gain(Part.HIDDEN if table.hidden else Part.ABANDONED, table=table.number)
    is_finished, won = table.status is Status.FINISHED, 0
    if is_finished and table.ranks[side] == 1:
        won = WON_ALONE if table.ranks.count(1) == 1 else WIN_SHARED
    scored, sides, full = table.totals[side], len(table.sides), ranking.full_sides
    return Gain(
        Part.FINISHED if is_finished else Part.PLAYING,
        points=Fraction(scored * sides, full) if ranking.fixed_manches else Fraction(scored),
        wins=Fraction(won * sides, full),
        table=table.number,
        scored=scored,
        won=won,
        share=Fraction(sides, full),
    )
