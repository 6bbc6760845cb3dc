"""Two years of simulated matches: who plays whom, when, and under which rules."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from games.demo.cast import Cast, Member
from scoring.rules import CLASSIC, FLEMISH, OPEN, End, Rules, Until
from scoring.seating import Seating

DAYS = 728
MATCHES_AN_EVENING = 3
OPENING, EVENING_MINUTES = time(19, 30), 210
NEWCOMERS_MATCHES = 3
ABSENT_DAYS = 400

_SEATINGS = {
    Seating.singles(2): 36,
    Seating.singles(3): 22,
    Seating.singles(4): 10,
    Seating.partners(4, 2): 22,
    Seating.singles(5): 4,
    Seating.singles(6): 2,
    Seating.partners(6, 2): 2,
    Seating.partners(6, 3): 2,
}
_ENDS = {End(Until.POINTS, 21): 4, End(Until.MANCHES, 3): 3, OPEN: 3, End(Until.WINS, 2): 1}


class Fixture(NamedTuple):
    played: datetime
    members: tuple[Member, ...]
    seating: Seating
    rules: Rules
    end: End


def fixtures(random: Random, cast: Cast, matches: int, today: date) -> Iterator[Fixture]:
    """In order of play. The last evening is yesterday's."""
    evenings = min(DAYS, -(-matches // MATCHES_AN_EVENING))
    unseen = list(cast.everyone)
    for evening in range(evenings):
        ago = 1 + (evenings - 1 - evening) * DAYS // evenings
        opening = datetime.combine(today - timedelta(days=ago), OPENING)
        numbers = range(evening * matches // evenings, (evening + 1) * matches // evenings)
        present = [*cast.regulars, *filter(None, [cast.guest])]
        if cast.absentee and ago > ABSENT_DAYS:
            present.append(cast.absentee)
        for turn, number in enumerate(numbers):
            first = [member for member in unseen if member in present]
            if cast.newcomer and 1 < matches - number <= NEWCOMERS_MATCHES + 1:
                first.insert(0, cast.newcomer)
            played = opening + timedelta(minutes=turn * EVENING_MINUTES // len(numbers))
            fixture = _fixture(random, played, present, first)
            unseen = [member for member in unseen if member not in fixture.members]
            yield fixture


def _fixture(
    random: Random, played: datetime, present: list[Member], first: list[Member]
) -> Fixture:
    """Those in `first` get a seat before the others."""
    seatings = [seating for seating in _SEATINGS if seating.players <= len(present)]
    [seating] = random.choices(seatings, [_SEATINGS[seating] for seating in seatings])
    others = sorted(present, key=lambda member: random.expovariate(member.keenness))
    members = list(dict.fromkeys([*first, *others]))[: seating.players]
    random.shuffle(members)
    [end] = random.choices(list(_ENDS), list(_ENDS.values()))
    if len(seating.sides) > 3 and end.until in (Until.POINTS, Until.WINS):
        end = End(Until.MANCHES, len(seating.sides))
    rules = FLEMISH if random.random() < 0.12 else CLASSIC
    return Fixture(played, tuple(members), seating, rules, end)
