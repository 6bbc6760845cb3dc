"""Stored matches, read whole."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models import QuerySet

from games.ledger.state import MatchState
from games.ledger.writes import ClubDeleted
from games.models import Club, Manche, Match, Seat

CHUNK = 500


class Stored(NamedTuple):
    """A match's rows, with the seats in order, and the state that they hold."""

    match: Match
    seats: list[Seat]
    state: MatchState


def load(match: Match) -> Stored:
    seats = list(match.seats.select_related("player").order_by("position"))
    return Stored(match, seats, MatchState.of(match, seats, match.manches.all()))


def load_fresh(club: Club, match: Match) -> Stored:
    """For a write: the match as it is now that the club is locked."""
    return load(Match.objects.get(club=club, pk=match.pk))


def load_all(club: Club, matches: QuerySet[Match]) -> Iterator[Stored]:
    """The matches in their order, a few hundred in memory at a time.

    If the club is deleted meanwhile it refuses, so that a part never passes for the whole.
    """
    players = club.players.in_bulk()
    ids = iter(list(matches.values_list("pk", flat=True)))
    _refuse_if_deleted(club)
    while chunk := list(islice(ids, CHUNK)):
        seats: dict[int, list[Seat]] = defaultdict(list)
        for seat in Seat.objects.filter(match__in=chunk).order_by("position"):
            seat.player = players.get(seat.player_id) or seat.player
            seats[seat.match_id].append(seat)
        manches: dict[int, list[Manche]] = defaultdict(list)
        for manche in Manche.objects.filter(match__in=chunk):
            manches[manche.match_id].append(manche)
        rows = Match.objects.in_bulk(chunk)
        _refuse_if_deleted(club)
        for pk in chunk:
            yield Stored(rows[pk], seats[pk], MatchState.of(rows[pk], seats[pk], manches[pk]))


def _refuse_if_deleted(club: Club) -> None:
    if not Club.objects.filter(pk=club.pk).exists():
        raise ClubDeleted
