"""Stored matches, read whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from django.db.models import QuerySet

from games.ledger.rows import find, get
from games.ledger.state import MatchState, Sitter
from games.models import Club, Manche, Match, Player, Seat

CHUNK = 500


class Stored(NamedTuple):
    """A match's rows, with the seats in order, and the state that they hold."""

    match: Match
    seats: list[Seat]
    state: MatchState


def load(match: Match) -> Stored:
    seats = sorted(find(Seat, match=match.pk), key=lambda seat: seat.position)
    players = {p.pk: p for p in find(Player, id=tuple(seat.player_id for seat in seats))}
    for seat in seats:
        seat.player = players[seat.player_id]
    return Stored(match, seats, MatchState.of(match, seats, find(Manche, match=match.pk)))


def load_fresh(club: Club, match: Match) -> Stored:
    """For a write: the match as it is now that the club is locked."""
    return load(get(Match, club=club.pk, id=match.pk))


def load_all(club: Club, matches: QuerySet[Match]) -> Iterator[Stored]:
    """The matches in their order, a few hundred in memory at a time."""
    players = club.players.in_bulk()
    ids = iter(list(matches.values_list("pk", flat=True)))
    while chunk := list(islice(ids, CHUNK)):
        seats: dict[int, list[Seat]] = defaultdict(list)
        for seat in Seat.objects.filter(match__in=chunk).order_by("position"):
            seat.player = players.get(seat.player_id) or seat.player
            seats[seat.match_id].append(seat)
        manches: dict[int, list[Manche]] = defaultdict(list)
        for manche in Manche.objects.filter(match__in=chunk):
            manches[manche.match_id].append(manche)
        rows = Match.objects.in_bulk(chunk)
        for pk in chunk:
            yield Stored(rows[pk], seats[pk], MatchState.of(rows[pk], seats[pk], manches[pk]))


def sitter_of(spelling: Player) -> Sitter:
    player = spelling
    while player.merged_into is not None:
        player = player.merged_into
    return Sitter(spelling.pk, player)


def sitters_of(ids: Sequence[int]) -> tuple[Sitter, ...]:
    players = Player.objects.in_bulk(ids)
    return tuple(sitter_of(players[pk]) for pk in ids)
