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
        rounds.append(_seated_like(tables, task.sizes, queue[task.sitting_out :], lots))
    return rounds


def following(
    task: Task, played: Sequence[Tables], pattern: Sequence[Tables], lots: Lots
) -> list[Tables]:
    """A pattern with entrants in its places: by lot, or so as to open with the round played.

    Those who stay get its lowest places, which are the last to meet.
    """
    everyone, staying = list(range(task.count)), set(task.staying)
    if played:
        opening = [[place for place in table if place < task.count] for table in pattern[0]]
        opening.sort(key=len, reverse=True)
        out = sorted(set(everyone).difference(*opening))
        *tables, left = _seated_like(played[0], [*map(len, opening), len(out)], everyone, lots)
        names = dict(zip(out, left, strict=True))
        for places, table in zip(opening, tables, strict=True):
            first = max(range(len(table)), key=lambda seat: table[seat] in staying)
            by = first - places.index(min(places))
            names.update(zip(places, table[by:] + table[:by], strict=True))
    else:
        names = dict(enumerate(sorted(lots.shuffled(everyone), key=lambda e: e not in staying)))
    return [
        [[names.get(place, _EMPTY) for place in table] for table in tables]
        for tables in pattern[len(played) : len(played) + task.rounds]
    ]


def _seated_like(outline: Tables, sizes: Sequence[int], playing: list[int], lots: Lots) -> Tables:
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
