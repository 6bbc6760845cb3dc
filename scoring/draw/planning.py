"""The two kinds of draw, from an evening's players to its rounds."""

from collections.abc import Mapping, Sequence
from itertools import chain

from scoring.draw.by_standing import seat_in_order
from scoring.draw.checks import check
from scoring.draw.dealing import with_dealers_last
from scoring.draw.evening import Evening, Round
from scoring.draw.lots import Lots
from scoring.draw.mixing import mix
from scoring.draw.numbering import numbered
from scoring.draw.task import Tables, Task


def draw_mixed(
    evening: Evening, *, rounds: int, seed: int, planned: Sequence[Round] = ()
) -> tuple[Round, ...]:
    """That many more rounds, planned together.

    `planned` is what an earlier draw gave for these rounds, whoever has come or gone since. The
    search starts from it, and keeps its tables unless it finds better ones.
    """
    check(evening, rounds)
    task, lots = Task.of(evening, rounds), Lots(seed)
    plan = mix(task, _outline(task, evening.played), _outline(task, planned), lots)
    # The low numbers are the ones that remain when players leave.
    staying = set(task.staying)
    return _rounds(evening, task, [sorted(tables, key=staying.isdisjoint) for tables in plan], lots)


def draw_by_standing(evening: Evening, *, ranks: Mapping[int, int], seed: int) -> Round:
    """The next round. The lowest rank is the best, and a player without one comes last."""
    check(evening, 1)
    task, lots = Task.of(evening, 1), Lots(seed)
    last = max(ranks.values(), default=0) + 1
    best_first = sorted(
        lots.shuffled(range(task.count)),
        key=lambda at: min(ranks.get(player, last) for player in task.entrants[at]),
    )
    return _rounds(evening, task, [seat_in_order(task, best_first, lots)], lots)[0]


def _outline(task: Task, rounds: Sequence[Round]) -> list[Tables]:
    """Entrants in place of players. A fixed pair is where its first player is; -1 has left."""
    index = {entrant[0]: at for at, entrant in enumerate(task.entrants)}
    outline = []
    for earlier in rounds:
        unseated = dict(index)
        outline.append([[unseated.pop(player, -1) for player in table] for table in earlier.tables])
    return outline


def _rounds(evening: Evening, task: Task, plan: Sequence[Tables], lots: Lots) -> tuple[Round, ...]:
    seated = [
        [tuple(chain(*zip(*(task.entrants[at] for at in table), strict=True))) for table in tables]
        for tables in plan
    ]
    everyone = set(chain(*task.entrants))
    return tuple(
        Round(tables, tuple(sorted(everyone.difference(*tables))), evening.has_partners)
        for tables in with_dealers_last(evening.played, numbered(evening, seated), lots)
    )
