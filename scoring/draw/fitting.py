"""Makes any outline of some rounds into rounds that the evening allows."""

from collections.abc import Sequence
from itertools import chain

from scoring.draw.lots import Lots
from scoring.draw.task import Tables, Task

_EMPTY = -1


def fitted(task: Task, outline: Sequence[Tables], lots: Lots) -> list[Tables]:
    """As like the outline as can be, with the right tables and fair turns out.

    The outline may have too few or too many rounds, tables or seats, and entrants who are not
    there. Lots decide whatever it leaves open.
    """
    turns, rounds = list(task.turns_out), []
    for at in range(task.rounds):
        tables = outline[at] if at < len(outline) else []
        placed = set(chain(*tables))
        queue = sorted(lots.shuffled(range(task.count)), key=lambda e: (turns[e], e in placed))
        for entrant in queue[: task.sitting_out]:
            turns[entrant] += 1
        rounds.append(seated_like(tables, task.sizes, queue[task.sitting_out :], lots))
    return rounds


def seated_like(outline: Tables, sizes: Sequence[int], playing: list[int], lots: Lots) -> Tables:
    there = set(playing)
    fullest = sorted(outline, key=lambda table: -len(there.intersection(table)))
    tables = []
    for at, size in enumerate(sizes):
        # A seat that falls empty is filled where it is, so that the other partners stay opposite.
        seats = [e if e in there else _EMPTY for e in (fullest[at] if at < len(fullest) else [])]
        while len(seats) > size:
            seats.remove(_EMPTY if _EMPTY in seats else seats[-1])
        tables.append(seats + [_EMPTY] * (size - len(seats)))
    unseated = lots.shuffled(sorted(there.difference(*tables)))
    return [[unseated.pop() if e == _EMPTY else e for e in table] for table in tables]
