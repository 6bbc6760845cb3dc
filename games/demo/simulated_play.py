"""Plays the demo club's matches, card by card, and notes each manche in one of the four ways."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from uuid import UUID

from games.demo.cast import Cast
from games.demo.fixtures import Fixture, fixtures
from scoring.conversions import restate
from scoring.entries import Manche, Record, Status, Way
from scoring.judge import judge_manche
from scoring.matches import standing_of
from scoring.rules import CLASSIC, End, Rules, Until
from scoring.scores import Outcome, Score
from scoring.seating import Seating
from scoring.simulation import simulate_log

_WAYS = {Way.COUNT: 9, Way.PILES: 3, Way.MOVES: 4, Way.POINTS: 4}


def play_history(
    random: Random, cast: Cast, matches: int, today: date
) -> Iterator[tuple[Record, Outcome]]:
    """The last match is still in play, unless it is the only one."""
    for number, fixture in enumerate(fixtures(random, cast, matches, today), 1):
        if number == matches > 1:
            pair = fixture._replace(
                members=fixture.members[:2],
                seating=Seating.singles(2),
                rules=CLASSIC,
                end=End(Until.POINTS, 21),
            )
            yield _play(random, pair, [Way.MOVES, Way.COUNT], in_play=True)
        elif number == 1:
            yield _play(random, fixture._replace(end=End(Until.MANCHES, len(Way))), list(Way))
        else:
            yield _play(random, fixture, random.choices(list(_WAYS), list(_WAYS.values()), k=2))


def counted_manches(
    random: Random, seating: Seating, rules: Rules, skill: Sequence[float], count: int
) -> list[Manche]:
    return [_manche(random, index, Way.COUNT, seating, rules, skill) for index in range(count)]


def _manche(
    random: Random, index: int, way: Way, seating: Seating, rules: Rules, skill: Sequence[float]
) -> Manche:
    dealer = (index - 1) % seating.players
    logged = Manche(dealer, simulate_log(random, dealer, seating, rules, skill))
    return Manche(dealer, restate(logged, way, seating, rules) or logged.entry)


def _play(
    random: Random, fixture: Fixture, ways: list[Way], *, in_play: bool = False
) -> tuple[Record, Outcome]:
    """The manches take turns at `ways`. A match in play stops after one of each."""
    played, members, seating, rules, end = fixture
    skill = [member.skill for member in members]
    most = len(ways) if in_play else random.randint(2, 4) if end.until is Until.OPEN else None
    manches: list[Manche] = []
    scores: list[Score | None] = []
    while True:
        way = ways[len(manches) % len(ways)]
        manches.append(_manche(random, len(manches), way, seating, rules, skill))
        scores.append(judge_manche(manches[-1], seating, rules).score)
        stated = Status.PLAYING if in_play else None
        standing = standing_of(scores, len(seating.sides), end, stated)
        if standing.end_reached or len(manches) == most:
            break
    record = Record(
        players=tuple(member.name for member in members),
        seating=seating,
        manches=tuple(manches),
        rules=rules,
        end=end,
        status=stated if standing.end_reached else None,
        played=played,
        id=UUID(int=random.getrandbits(128), version=4),
    )
    return record, Outcome((), tuple(scores), standing)
