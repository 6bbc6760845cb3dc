"""Samples of a job, each taken straight after one of the bare view."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.speed.client import Client

WARM_UP, WARM_SAMPLES, FIRST_SAMPLES = 2, 60, 15

# Does what must come first, and returns the request to time, which returns its seconds.
Job = Iterator[Callable[[], float]]


class Timing(NamedTuple):
    seconds: float
    bare: float

    @property
    def ratio(self) -> float:
        return self.seconds / self.bare


def time_jobs(bare: Client, jobs: Sequence[Job], samples: int) -> list[Timing]:
    """The medians. The jobs take turns, so that a busy moment weighs on all of them alike."""
    taken: list[list[float]] = [[] for _ in jobs]
    yardstick = []
    for _ in range(WARM_UP + samples):
        for job, times in zip(jobs, taken, strict=True):
            request = next(job)
            # A server that has been idle answers late, which would flatter every ratio.
            bare.get("/")
            yardstick.append(bare.get("/", holding="bare").seconds)
            times.append(request())
    return [Timing(median(times[WARM_UP:]), median(yardstick)) for times in taken]
