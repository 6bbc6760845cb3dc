"""A cost that no plan can go below, at which the search may stop."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import comb

from scoring.draw.task import (
    OPPONENT_AGAIN,
    OPPONENTS,
    PARTNER_AGAIN,
    PARTNERS,
    SHORT_AGAIN,
    STAYING_TOGETHER,
    Task,
)


def least_cost(task: Task) -> int:
    opposed, partnered = (_of_every_two(task.met[role]) for role in (OPPONENTS, PARTNERS))
    meetings = task.rounds * sum(comb(size, 2) for size in task.sizes)
    staying = max(0, len(task.staying) - task.sitting_out)
    together = task.rounds * spread_evenly([0] * len(task.sizes), staying)
    if task.partners:
        pairs = task.rounds * sum(task.sizes) // 2
        partners = spread_evenly(partnered, pairs)
        opponents = spread_evenly(opposed, meetings - pairs)
        either = spread_evenly(map(sum, zip(opposed, partnered, strict=True)), meetings)
        last = max(0, either - partners - opponents)
    else:
        partners = 0
        crowded = comb(task.rounds, 2) * _meeting_again(task) * task.meeting_size
        opponents = max(crowded, spread_evenly(opposed, meetings, task.meeting_size))
        short_seats = sum(size for size in task.sizes if size < task.full)
        last = spread_evenly(task.turns_short, task.rounds * short_seats)
    return (
        STAYING_TOGETHER * together
        + PARTNER_AGAIN * partners
        + OPPONENT_AGAIN * opponents
        + SHORT_AGAIN * last
    )


def spread_evenly(prices: Iterable[int], purchases: int, rise: int = 1) -> int:
    """The least that so many purchases cost, where each raises the price of what was bought."""
    offers, cost = Counter(prices), 0
    while purchases:
        price = min(offers)
        bought = min(purchases, offers.pop(price))
        offers[price + rise] += bought
        cost += price * bought
        purchases -= bought
    return cost


def _of_every_two(counts: Sequence[Sequence[int]]) -> list[int]:
    return list(chain.from_iterable(row[:at] for at, row in enumerate(counts)))


def _meeting_again(task: Task) -> int:
    """The repeats between any two rounds, where a table has more seats than there are tables."""
    tables = len(task.sizes)
    prices = sorted(seat // tables for size in task.sizes for seat in range(size))
    return sum(prices[: max(0, len(prices) - task.sitting_out)])
