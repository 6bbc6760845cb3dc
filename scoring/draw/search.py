"""A tabu search over all the rounds at once."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from scoring.draw.draft import Draft
from scoring.draw.effort import Effort
from scoring.draw.lots import Lots
from scoring.draw.swaps import swaps_of
from scoring.draw.task import OPPONENT_AGAIN, STAYING_TOGETHER, Tables

SEATS_TRIED = 6
TENURE = 10
_ANY_CHANGE = STAYING_TOGETHER << 8


# A round, and two entrants in it, the lower first.
_Move = tuple[int, int, int]


class Found(NamedTuple):
    cost: int
    rounds: list[Tables]


def improve(draft: Draft, floor: int, patience: int, effort: Effort, lots: Lots) -> Found:
    """The best that was seen.

    It stops at the `floor`, after `patience` steps without a gain, or when the effort is spent.
    """
    task = draft.task
    best = Found(draft.cost, draft.copy_of_rounds())
    barred_until: dict[_Move, int] = {}
    step = last_gain = 0

    def allowed(move: _Move, change: int) -> bool:
        return barred_until.get(move, 0) < step or draft.cost + change < best.cost

    while best.cost > floor and step - last_gain < patience and effort.left > 0:
        step += 1
        effort.spend(task.count * task.rounds // 3 + 25 * task.full * (1 + task.partners))
        seats = _costly_seats(draft, floor, lots)
        if task.sitting_out and step % 4 == 0:
            _trade_turns_out(draft, *seats[0], effort, lots)
        else:
            for move in _best_moves(draft, seats, allowed, effort, lots):
                draft.swap(*move)
                barred_until[move] = step + TENURE + lots.below(TENURE)
        if draft.cost < best.cost:
            best, last_gain = Found(draft.cost, draft.copy_of_rounds()), step
    return best


def has_repeats_to_lose(cost: int, floor: int) -> bool:
    return cost // OPPONENT_AGAIN > floor // OPPONENT_AGAIN


def _costly_seats(draft: Draft, floor: int, lots: Lots) -> list[tuple[int, int]]:
    """A few seats that add to the cost, with a leaning to those that add most."""
    least = OPPONENT_AGAIN if has_repeats_to_lose(draft.cost, floor) else 1
    seats = [
        (burden, at, entrant)
        for at, burdens in enumerate(draft.burdens)
        for entrant, burden in enumerate(burdens)
        if burden >= least
    ]
    if len(seats) <= SEATS_TRIED:
        return [seat[1:] for seat in lots.shuffled(seats)]
    return [
        max(lots.one_of(seats), lots.one_of(seats), key=itemgetter(0))[1:]
        for _ in range(SEATS_TRIED)
    ]


def _best_moves(
    draft: Draft,
    seats: list[tuple[int, int]],
    allowed: Callable[[_Move, int], bool],
    effort: Effort,
    lots: Lots,
) -> list[_Move]:
    """The best allowed swap from these seats, even if it is for the worse. Partners make two."""
    least, chosen = _ANY_CHANGE, list[tuple[_Move, bool]]()
    for at, one in seats:
        effort.spend((draft.task.count + 10) * (1 + draft.task.partners))
        for change, other, both in swaps_of(draft, at, one, least):
            if change <= least and allowed(move := _move(at, one, other), change):
                if change < least:
                    least, chosen = change, []
                chosen.append((move, both))
    if not chosen:
        return []
    move, both = lots.one_of(chosen)
    at, one, other = move
    if both:
        return [move, _move(at, draft.partner_of(at, one), draft.partner_of(at, other))]
    return [move]


def _move(at: int, one: int, other: int) -> _Move:
    return (at, one, other) if one < other else (at, other, one)


def _trade_turns_out(draft: Draft, at: int, one: int, effort: Effort, lots: Lots) -> None:
    """Lets `one` sit out in that round in place of another, if it is fair and costs no more.

    It is fair if they have had as many turns, and trade all later ones until they are level again.
    """
    task, table_of = draft.task, draft.table_of
    other = lots.one_of([entrant for entrant, table in enumerate(table_of[at]) if not table])
    leads = [bool(tables[one]) - bool(tables[other]) for tables in table_of]
    if task.turns_out[other] - task.turns_out[one] + sum(leads[:at]):
        return
    traded, lead = [], 0
    for later in range(at, task.rounds):
        if leads[later]:
            traded.append(later)
        lead += leads[later]
        if not lead:
            break
    before = draft.cost
    effort.spend(25 * task.full * len(traded))
    for later in traded:
        draft.swap(later, one, other)
    if draft.cost > before:
        for later in traded:
            draft.swap(later, one, other)
