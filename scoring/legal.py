"""Lists the legal moves of a card.

This module only proposes stacks; `scoring.faults` has the last word on each proposal.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, product

from scoring.cards import Card
from scoring.entries import Action, Move
from scoring.faults import build_fault, capture_fault
from scoring.rules import Moves, Rules
from scoring.sums import Counts, counts_of, less_a_group, less_any_groups
from scoring.table import HIGHEST_TOTAL, Stack, names_of, plain_sum

_SORTED_CAPTURES = 64
Choice = tuple[Stack, ...]


def legal_moves(table: Sequence[Stack], card: Card, rules: Rules) -> Iterator[Move]:
    """Captures, the largest first, then builds, then the trail.

    A crowded table allows millions of moves, so they are made only as they are asked for.
    """
    for stacks in captures(table, card, rules):
        yield Move(card, Action.CAPTURE, names_of(stacks))
    for total, stacks in builds(table, card, rules):
        yield Move(card, Action.BUILD, names_of(stacks), total)
    yield Move(card)


def captures(table: Sequence[Stack], card: Card, rules: Rules) -> Iterator[Choice]:
    """The stacks of each legal capture."""
    proposed: Iterator[Choice]
    if rules.moves is Moves.SIMPLE or card.is_picture:
        proposed = ((stack,) for stack in table if stack.value == card.rank)
    else:
        numerals = _Numerals(table)
        proposed = numerals.with_any_groups([numerals.counts], card.rank)
    first = list(islice(proposed, _SORTED_CAPTURES))
    if len(first) > 1:
        first.sort(key=_size, reverse=True)
    for stacks in chain(first, proposed):
        if capture_fault(card, stacks, rules.moves) is None:
            yield stacks


def builds(
    table: Sequence[Stack], card: Card, rules: Rules, totals: Sequence[int] | None = None
) -> Iterator[tuple[int, Choice]]:
    """The total and the stacks of each legal build, or of those that make one of `totals`."""
    if totals is None:
        totals = range(card.rank, HIGHEST_TOTAL + 1)
    totals = [total for total in totals if card.rank <= total <= HIGHEST_TOTAL]
    for total, stacks in _proposed_builds(table, card, totals, rules.moves):
        if build_fault(card, stacks, total, rules.moves) is None:
            yield total, stacks


def _proposed_builds(
    table: Sequence[Stack], card: Card, totals: Sequence[int], moves: Moves
) -> Iterator[tuple[int, Choice]]:
    for stack in table:
        if stack.value + card.rank in totals:
            yield stack.value + card.rank, (stack,)
    if moves is Moves.SIMPLE or not totals:
        return
    numerals = _Numerals(table)
    for total in totals:
        for left in less_a_group(numerals.counts, total - card.rank):
            for stacks in numerals.leaving(left):
                if len(stacks) > 1:
                    yield total, numerals.as_they_lie(stacks)
    if moves is Moves.DOUBLES:
        for total in totals:
            for stacks in _proposed_doubles(numerals, card, total):
                if plain_sum(card, stacks) > total:
                    yield total, stacks


def _proposed_doubles(numerals: "_Numerals", card: Card, total: int) -> Iterator[Choice]:
    yield from numerals.with_any_groups(less_a_group(numerals.counts, total - card.rank), total)
    for build in numerals.builds:
        if build.value + card.rank == total and not build.double:
            for stacks in numerals.with_any_groups([numerals.counts], total):
                yield numerals.as_they_lie((build, *stacks))


def _size(stacks: Choice) -> int:
    return sum(len(stack.cards) for stack in stacks)


class _Numerals:
    """A table's builds and loose numerals, which turns counts of values back into stacks."""

    def __init__(self, table: Sequence[Stack]) -> None:
        self.places = {stack: place for place, stack in enumerate(table)}
        self.builds = [stack for stack in table if stack.is_build]
        loose = [stack for stack in table if not stack.is_build and not stack.is_picture]
        self.counts = counts_of(stack.value for stack in loose)
        self.loose: dict[int, list[Stack]] = {}
        for stack in loose:
            self.loose.setdefault(stack.value, []).append(stack)

    def as_they_lie(self, stacks: Choice) -> Choice:
        return tuple(sorted(stacks, key=self.places.__getitem__))

    def leaving(self, left: Counts) -> Iterator[Choice]:
        """Every choice of loose numerals that leaves so many of each value."""
        choices = [
            combinations(stacks, len(stacks) - left[value])
            for value, stacks in self.loose.items()
            if len(stacks) > left[value]
        ]
        return (sum(parts, ()) for parts in product(*choices))

    def with_any_groups(self, starts: Iterable[Counts], total: int) -> Iterator[Choice]:
        """What each start has taken out, with any further groups and builds of the total."""
        equal = [build for build in self.builds if build.value == total]
        for left in less_any_groups(starts, total):
            for loose in self.leaving(left):
                for number in range(len(equal), -1, -1):
                    for chosen in combinations(equal, number):
                        yield self.as_they_lie(loose + chosen)
