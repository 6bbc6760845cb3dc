"""Repeats and CPU time of the draw: `python -m benchmarks.draw`. It exits 1 on a missed goal."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb
from statistics import median
from typing import NamedTuple

from scoring.draw import Evening, Round, Sides, draw_mixed
from scoring.draw.bounds import least_cost
from scoring.draw.task import OPPONENT_AGAIN, OPPONENTS, PARTNER_AGAIN, PARTNERS, Task, meetings

MOST_SECONDS = 2


class Size(NamedTuple):
    players: int
    table: int
    rounds: int
    sides: Sides = Sides.ALONE
    sit_out: bool = False

    @property
    def evening(self) -> Evening:
        everyone = tuple(range(self.players))
        return Evening(players=everyone, table=self.table, sides=self.sides, sit_out=self.sit_out)


class Repeats(NamedTuple):
    partners: int
    opponents: int


GOALS = {
    Size(12, 4, 3): 9,
    Size(15, 3, 6): 0,
    Size(16, 4, 5): 0,
    Size(20, 4, 5): 0,
    Size(28, 4, 6): 0,
    Size(200, 4, 10): 0,
}
CLUBS = range(8, 41)
SWEEPS = {
    "tables of 2, 7 rounds": [Size(n, 2, 7) for n in CLUBS],
    "tables of 3, 5 rounds": [Size(n, 3, 5) for n in CLUBS],
    "tables of 4, 3 rounds": [Size(n, 4, 3) for n in CLUBS],
    "tables of 4, 5 rounds": [Size(n, 4, 5) for n in CLUBS],
    "tables of 4, 4 rounds, sitting out": [Size(n, 4, 4, sit_out=True) for n in CLUBS],
    "tables of 5, 4 rounds": [Size(n, 5, 4) for n in CLUBS],
    "tables of 6, 3 rounds": [Size(n, 6, 3) for n in CLUBS],
    "partners at 4, 5 rounds": [Size(n, 4, 5, Sides.DRAWN_PARTNERS) for n in CLUBS],
    "partners at 6, 3 rounds": [Size(n, 6, 3, Sides.DRAWN_PARTNERS) for n in CLUBS],
    "50 to 200 at 3 to 6, 10 rounds": [
        Size(n, table, 10) for n in (50, 75, 101, 150, 199) for table in range(3, 7)
    ],
    "as many rounds as could be without repeats": [
        Size(n, table, (n - 1) // (table - 1))
        for table in (3, 4, 5)
        for n in range(table**2, 37, table)
    ],
}


def repeats_in(rounds: Sequence[Round]) -> Repeats:
    met = Counter(
        (role, frozenset(two))
        for drawn in rounds
        for table in drawn.tables
        for *two, role in meetings(table, drawn.partners)
    )
    repeats = Counter[int]()
    for (role, _), times in met.items():
        repeats[role] += comb(times, 2)
    return Repeats(repeats[PARTNERS], repeats[OPPONENTS])


def bound_of(size: Size) -> Repeats:
    partners, rest = divmod(least_cost(Task.of(size.evening, size.rounds)), PARTNER_AGAIN)
    return Repeats(partners, rest // OPPONENT_AGAIN)


def timed(size: Size, seed: int) -> tuple[Repeats, float]:
    started = time.process_time()
    rounds = draw_mixed(size.evening, rounds=size.rounds, seed=seed)
    return repeats_in(rounds), time.process_time() - started


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def goals(seeds: int) -> Iterator[Size]:
    """Prints the table, and yields the sizes that miss their goal."""
    heading("Players", "At a table", "Rounds", "Goal", "Repeats, worst", "Median s", "Longest s")
    for size, goal in GOALS.items():
        repeats, seconds = zip(*(timed(size, seed) for seed in range(seeds)), strict=True)
        worst = max(repeats).opponents
        row(*size[:3], goal, worst, f"{median(seconds):.3f}", f"{max(seconds):.3f}")
        if worst > goal or max(seconds) > MOST_SECONDS:
            yield size


def sweep() -> None:
    heading("Sweep", "At the bound", "Longest s", "Above it: players/table, repeats (bound)")
    for name, sizes in SWEEPS.items():
        above, longest = [], 0.0
        for size in sizes:
            (found, seconds), bound = timed(size, 0), bound_of(size)
            longest = max(longest, seconds)
            where = f"{size.players}/{size.table}"
            if found.partners != bound.partners:
                above.append(f"{where} partners {found.partners} ({bound.partners})")
            elif found != bound:
                above.append(f"{where} {found.opponents} ({bound.opponents})")
        row(name, f"{len(sizes) - len(above)} of {len(sizes)}", f"{longest:.2f}", ", ".join(above))


def redraws() -> None:
    heading("Before round 3 of 5, at 4", "Repeats, by the players at the start", "Longest s")
    for name, change in ("one comes", 1), ("one leaves", -1):
        cells, longest = [], 0.0
        for players in (16, 20, 24, 28, 40, 199):
            evening = Size(players, 4, 5).evening
            first = draw_mixed(evening, rounds=5, seed=0)
            evening = replace(evening, players=tuple(range(players + change)), played=first[:2])
            started = time.process_time()
            rest = draw_mixed(evening, rounds=3, seed=0, planned=first[2:])
            longest = max(longest, time.process_time() - started)
            cells.append(f"{players}: {repeats_in(first[:2] + rest).opponents}")
        row(name, ", ".join(cells), f"{longest:.2f}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.draw", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="for each size that has a goal")
    parser.add_argument("--quick", action="store_true", help="only the sizes that have a goal")
    options = parser.parse_args()
    missed = list(goals(options.seeds))
    if not options.quick:
        sweep()
        redraws()
    print(f"\nGoals missed: {len(missed)}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
