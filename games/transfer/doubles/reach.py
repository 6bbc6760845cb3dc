"""Which of a club's matches are worth reading in full, to compare a file with them."""

from collections.abc import Collection, Iterable

from games.models import Club
from games.transfer.doubles.facts import Facts, days_of, turned_round
from games.transfer.doubles.shelf import Held


def within_reach(
    club: Club, matches: Iterable[Held], file: Collection[Facts], sources: Collection[int]
) -> list[Held]:
    """Those of the file's days or of none, and of the `sources`: imports that it has in part."""
    days = {day for facts in file for day in facts.days}
    days |= {None, *map(turned_round, days)}
    undated = _like_the_undated(club, [facts for facts in file if facts.day is None])
    return [
        held
        for held in matches
        if held.source in sources
        or held.pk in undated
        or (held.evening_day and held.evening_day in days)
        or not days.isdisjoint(days_of(held.time or held.day, club.zone))
    ]


def _like_the_undated(club: Club, file: Collection[Facts]) -> set[int]:
    """Any day will do for these. Moves are slow to judge, so there the totals must fit first."""
    if not file:
        return set()
    totals = {
        (player, total)
        for facts in file
        for side, total in zip(facts.sides, facts.totals, strict=False)
        for player in side
    }
    players = {player for player, _total in totals}
    found, unlike = set[int](), set[int]()
    seats = club.seats.values_list("match", "player", "points", "detailed")
    for match, player, points, detailed in seats.iterator():
        if player in players:
            (unlike if detailed and (player, points) not in totals else found).add(match)
    return found - unlike
