"""A club's matches as a file is compared with them: a line for each, and the scores of some."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from games.ledger.loading import CHUNK, load_all
from games.ledger.state import MatchState
from games.models import Club, Manche, Match, Seat
from games.transfer.doubles.facts import Facts, facts_of
from games.transfer.past_imports import standing_matches
from scoring.entries import Way


class Held(NamedTuple):
    """One of the club's matches, without its players and scores."""

    pk: int
    uuid: UUID
    fingerprint: str
    version: int
    source: int | None
    hidden: bool
    status: str
    end: str
    day: date | None
    time: datetime | None
    totals: list[int] | None
    evening_day: date | None

    @property
    def counts(self) -> bool:
        return self.status == Match.Status.FINISHED and not self.hidden


def held_by(club: Club) -> dict[int, Held]:
    """In the order in which they came in."""
    rows = standing_matches(club).order_by("sequence")
    columns = (*Held._fields[:-1], "evening__day")
    return {row[0]: Held._make(row) for row in rows.values_list(*columns).iterator(CHUNK)}


def present_facts(club: Club, matches: Collection[Held]) -> Iterator[tuple[int, Facts]]:
    """Only a match with more than bare points is judged."""
    rest = iter(matches)
    while chunk := {held.pk: held for held in islice(rest, CHUNK)}:
        sides: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        seats = Seat.objects.filter(match__in=chunk).order_by("side")
        for pk, side, player in seats.values_list("match", "side", "player"):
            sides[pk][side].append(player)
        points: dict[int, list[Sequence[int]]] = defaultdict(list)
        detailed = set()
        manches = Manche.objects.filter(match__in=chunk).order_by("position")
        for pk, entry in manches.values_list("match", "entry"):
            if entry["way"] == Way.POINTS and len(entry["points"]) == len(sides[pk]):
                points[pk].append(entry["points"])
            else:
                detailed.add(pk)
        for pk in chunk.keys() - detailed:
            held = chunk[pk]
            facts = facts_of(
                held.time or held.day, club.zone, sides[pk].values(), points[pk], held.totals
            )
            yield pk, _with_its_evening(facts, held)
        for match, _seats, state in load_all(club, club.matches.filter(pk__in=detailed)):
            yield match.pk, _with_its_evening(facts_of_state(club, state), chunk[match.pk])


def facts_of_state(club: Club, state: MatchState) -> Facts:
    sides = [[state.sitters[seat].player.pk for seat in side] for side in state.seating.sides]
    points = [score.points for score in state.outcome.scores if score]
    return facts_of(state.played, club.zone, sides, points, state.totals)


def _with_its_evening(facts: Facts, held: Held) -> Facts:
    if held.evening_day is None or held.evening_day in facts.days:
        return facts
    return facts._replace(days=(*facts.days, held.evening_day))
