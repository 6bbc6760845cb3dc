"""Where a match stands: the totals, the winners, and what it did to each rating."""

from itertools import accumulate
from typing import NamedTuple

from games.display.sides import Side, sides_of
from games.ledger.loading import Stored
from games.ledger.state import MatchState
from games.models import Match, Seat
from scoring.rules import Until


class Total(NamedTuple):
    """`wins` is given only where manches won decide the match. `won` is first alone."""

    side: Side
    points: int
    wins: int | None
    leads: bool
    won: bool


def totals_of(state: MatchState) -> list[Total]:
    standing = state.outcome.standing
    return [
        Total(
            side,
            standing.totals[side.number],
            standing.wins[side.number] if state.end.until is Until.WINS else None,
            standing.ranks[side.number] == 1 and max(standing.ranks) > 1,
            standing.winners == (side.number,),
        )
        for side in sides_of(state)
    ]


def running_totals(state: MatchState) -> list[tuple[Side, list[int]]]:
    scores = [score for score in state.outcome.scores if score]
    return [
        (side, list(accumulate(score.points[side.number] for score in scores)))
        for side in sides_of(state)
    ]


def rated_seats(stored: Stored) -> list[Seat]:
    return sorted((seat for seat in stored.seats if seat.counts), key=lambda seat: seat.rank)


def next_match(match: Match) -> Match | None:
    """The latest that followed it, also by way of one that was hidden when the players changed."""
    for later in match.rematches.order_by("-pk"):
        if found := next_match(later) if later.hidden else later:
            return found
    return None
