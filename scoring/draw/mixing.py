"""The mixed draw: several ways to a plan, of which the best is kept."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter

from scoring.draw.bounds import least_cost
from scoring.draw.draft import Draft
from scoring.draw.effort import Effort
from scoring.draw.fitting import fitted, following
from scoring.draw.lots import Lots
from scoring.draw.patterns import circle, grid
from scoring.draw.search import Found, has_repeats_to_lose, improve
from scoring.draw.task import Tables, Task
from scoring.draw.wheels import wheel_plans

LEAST_EFFORT, MOST_EFFORT = 100_000, 3_000_000


def mix(
    task: Task, played: Sequence[Tables], planned: Sequence[Tables], lots: Lots
) -> list[Tables]:
    seats = task.count * task.rounds
    effort = Effort(min(MOST_EFFORT, LEAST_EFFORT + 500 * seats**2))
    floor = least_cost(task)
    found: list[Found] = []

    def best() -> Found:
        return min(found, key=attrgetter("cost"))

    def starts() -> Iterator[tuple[Sequence[Tables], int, int]]:
        """An outline, the patience that it deserves, and its part of the effort that is left."""
        if planned:
            yield planned, 100, 8
        # Any one round can be the first of a pattern, but two rounds seldom fit one.
        rounds, open_ended = task.rounds + len(played), len(played) <= 1
        for pattern in _patterns(task, rounds, effort, lots) if open_ended else ():
            yield following(task, played, pattern, lots), 50, 8
        yield [], 200, 6
        wheels = wheel_plans(task, rounds, effort.share(2), lots)
        while open_ended and has_repeats_to_lose(best().cost, floor) and (plan := next(wheels, [])):
            yield following(task, played, plan, lots), 20, 20
        yield best().rounds, 10 * seats, 1
        while effort.left > 0:
            yield [], 10 * seats, 1

    for outline, patience, parts in starts():
        effort.spend(100 + seats * task.full * 4 + task.count**2)
        draft = Draft(task, fitted(task, outline, lots))
        found.append(improve(draft, floor, patience, effort.share(parts), lots))
        if found[-1].cost <= floor:
            break
    return best().rounds


def _patterns(task: Task, rounds: int, effort: Effort, lots: Lots) -> Iterator[list[Tables]]:
    tables = len(task.sizes)
    if task.full > 2 and tables >= task.full:
        pattern = grid(tables, task.full, rounds, effort.share(6), lots)
        complete = len(pattern) * (task.full - 1) >= task.count - 1
        yield pattern * (rounds if complete else 1)
    if task.full == 2:
        yield circle(task.count) * rounds
    elif task.partners:
        sides = task.full // 2
        yield [
            [
                list(chain(*zip(*twos[at * sides : (at + 1) * sides], strict=True)))
                for at in range(tables)
            ]
            for twos in map(lots.shuffled, (circle(task.count) * rounds)[:rounds])
        ]
