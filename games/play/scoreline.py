"""Where a match stands: the totals, the winners, and what it did to each rating."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import ngettext

from games.access import Need, Visit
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

    def wins_in_words(self) -> str:
        if self.wins is None:
            return ""
        return ngettext("%(count)s win", "%(count)s wins", self.wins) % {"count": self.wins}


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


def latest_after(visit: Visit, match: Match) -> Match | None:
    """The last of the matches that followed one another from it, of those that may be read."""
    readable = [later for later in _following(match) if visit.may(Need.READ, later)]
    return readable[-1] if readable else None


def shown_before(visit: Visit, match: Match) -> Match | None:
    """The nearest that it followed, of those that are not hidden and may be read."""
    earlier = match.previous
    while earlier and (earlier.hidden or not visit.may(Need.READ, earlier)):
        earlier = earlier.previous
    return earlier


def _following(match: Match) -> Iterator[Match]:
    while later := next_match(match):
        yield later
        match = later
