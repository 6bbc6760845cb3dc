"""Python runs one thread at a time and knows no priorities, so long work steps aside by itself."""

import threading
import time
from collections import Counter
from collections.abc import Collection
from enum import Enum, auto

# Saves that follow each other without a gap must not stop all else for good.
LONGEST = 0.5


class Urgent(Enum):
    SAVE = auto()
    # Any of the connections that wait to be taken may bring a save.
    BACKLOG = auto()
    # So may any of a crowd that wait to be read.
    CROWD = auto()


_ended = threading.Condition()
_under_way = Counter[Urgent]()
_until: dict[Urgent, float] = {}


def begin(work: Urgent) -> None:
    with _ended:
        _under_way[work] += 1
        _until.setdefault(work, time.monotonic() + LONGEST)


def end(work: Urgent) -> None:
    with _ended:
        _under_way[work] -= 1
        if not _under_way[work]:
            del _until[work]
            _ended.notify_all()


def give_way(to: Collection[Urgent] = tuple(Urgent)) -> None:
    with _ended:
        if (wait := max(_until.get(work, 0) for work in to) - time.monotonic()) > 0:
            _ended.wait_for(lambda: _until.keys().isdisjoint(to), wait)
