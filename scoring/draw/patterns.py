"""Rounds without repeats that can be written down, for entrants numbered from 0."""

from itertools import combinations

from scoring.draw.effort import Effort
from scoring.draw.fields import field_of
from scoring.draw.lots import Lots
from scoring.draw.task import Tables


def circle(count: int) -> list[Tables]:
    """Twos in which everyone meets everyone once. With an odd count, each is left out once."""
    ring = count - 1 + count % 2
    return [
        [[(turn + step) % ring, (turn - step) % ring] for step in range(1, ring // 2 + 1)]
        + ([[turn, ring]] if ring < count else [])
        for turn in range(ring)
    ]


def grid(tables: int, seats: int, wanted: int, effort: Effort, lots: Lots) -> list[Tables]:
    """Each seat has a column of entrants, which every round shifts along the tables.

    Two meet once at most as long as no two rounds shift their columns equally far apart. A field
    gives as many such rounds as there are tables; without one they are searched for.
    """
    if tables < seats:
        return [[list(range(at * seats, (at + 1) * seats)) for at in range(tables)]]
    if field := field_of(tables):
        sums, products = field
        shifts = [row[:seats] for row in products]
    else:
        sums = [[(a + b) % tables for b in range(tables)] for a in range(tables)]
        shifts = _shifts(tables, seats, min(wanted, tables), effort, lots)
    rounds = [
        [[seat * tables + sums[at][by] for seat, by in enumerate(shift)] for at in range(tables)]
        for shift in shifts
    ]
    if len(rounds) < wanted and tables % seats == 0:
        # Those of one column have not met yet, and fill tables of their own.
        rounds += [
            [[seat * tables + at for at in table] for seat in range(seats) for table in within]
            for within in grid(tables // seats, seats, wanted - len(rounds), effort, lots)
        ]
    return rounds


def _shifts(tables: int, seats: int, wanted: int, effort: Effort, lots: Lots) -> list[list[int]]:
    """Adds one round's shifts at a time, and drops a few when no more will fit."""
    best: list[list[int]] = [[0] * seats]
    shifts = best[:]
    while len(best) < wanted and effort.left > 0:
        taken = {
            (one, other): {(shift[other] - shift[one]) % tables for shift in shifts}
            for one, other in combinations(range(seats), 2)
        }
        effort.spend(len(taken) * (3 + len(shifts) // 3))
        if found := _completed([0], seats, lots.shuffled(range(tables)), taken, effort):
            shifts.append(found)
            best = max(best, shifts[:], key=len)
        else:
            shifts = lots.shuffled(shifts)[: -2 - lots.below(2)]
    return best


def _completed(
    shift: list[int],
    seats: int,
    order: list[int],
    taken: dict[tuple[int, int], set[int]],
    effort: Effort,
) -> list[int] | None:
    seat, tables = len(shift), len(order)
    if seat == seats:
        return shift
    effort.spend(5 + tables // 8 + len(taken[0, 1]) * seat // 2)
    barred = {(by + apart) % tables for one, by in enumerate(shift) for apart in taken[one, seat]}
    for by in order:
        if by in barred or effort.left <= 0:
            continue
        if found := _completed([*shift, by], seats, order, taken, effort):
            return found
    return None
