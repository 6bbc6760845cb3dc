"""Settles most cards, or most of the suit, from what the sides say in a count."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.claims import impossible
from scoring.hauls import on_top
from scoring.phrases import Phrase, SideName, phrase
from scoring.problems import Part, Problem


class Stake(NamedTuple):
    """What is counted: its plural in a message, how many of it the pack has, and its part."""

    noun: object
    total: int
    part: Part


class Majority(NamedTuple):
    numbers: tuple[int, ...] | None
    top: tuple[int, ...]


def settle(
    stake: Stake, given: Sequence[int | None], most: Sequence[bool], rest: int | None
) -> Majority | Problem:
    named = tuple(side for side, says in enumerate(most) if says)
    if any(number is not None for number in given):
        return _by_numbers(stake, given, named, rest)
    if not named and rest is not None:
        return Majority(None, (rest,))
    if not named:
        message = phrase(
            "Nobody is said to have most {things}. Name who has, give the numbers, "
            "or give one side the rest.",
            things=stake.noun,
        )
        return impossible(message, stake.part)
    if least_for_top(stake.total, len(named), [stake.total] * (len(most) - len(named))) is None:
        return impossible_tie(stake, named)
    return Majority(None, named)


def impossible_tie(stake: Stake, sides: Sequence[int]) -> Problem:
    message = phrase(
        "{sides} cannot tie for most {things}: {total} cannot be shared out that way.",
        sides=_names(sides),
        things=stake.noun,
        total=stake.total,
    )
    return impossible(message, stake.part)


def least_for_top(total: int, sharing: int, room: Sequence[int]) -> int | None:
    """The fewest that each of the sides on top holds, given the room that each other side has."""
    for each in range(1, total // sharing + 1):
        if sharing * each + sum(min(each - 1, most) for most in room) >= total:
            return each
    return None


def _by_numbers(
    stake: Stake, given: Sequence[int | None], named: tuple[int, ...], rest: int | None
) -> Majority | Problem:
    for side, number in enumerate(given):
        if number is not None and number not in range(stake.total + 1):
            message = phrase(
                "The number of {things} for {side} must be from 0 to {total}.",
                things=stake.noun,
                side=SideName(side),
                total=stake.total,
            )
            return impossible(message, stake.part, side)
    numbers = [number or 0 for number in given]
    if rest is not None and given[rest] is None:
        numbers[rest] = max(stake.total - sum(numbers), 0)
    if sum(numbers) != stake.total:
        message = phrase(
            "The {things} add up to {sum} ({shares}), but the pack has {total}.",
            things=stake.noun,
            sum=sum(numbers),
            shares=_shares(numbers),
            total=stake.total,
        )
        return impossible(message, stake.part)
    top = on_top(numbers)
    if named and named != top:
        message = phrase(
            "Most {things} is given to {named}, but the numbers give it to {top} ({shares}).",
            things=stake.noun,
            named=_names(named),
            top=_names(top),
            shares=_shares(numbers),
        )
        return impossible(message, stake.part)
    return Majority(tuple(numbers), top)


def _names(sides: Sequence[int]) -> tuple[SideName, ...]:
    return tuple(map(SideName, sides))


def _shares(numbers: Sequence[int]) -> tuple[Phrase, ...]:
    return tuple(
        phrase("{total} for {side}", total=number, side=SideName(side))
        for side, number in enumerate(numbers)
    )
