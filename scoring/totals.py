"""Judges a match that is known only by its totals."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scoring import limits
from scoring.claims import impossible
from scoring.entries import Record, Status
from scoring.hauls import MAJORITY_POINTS, majority_points
from scoring.majorities import least_for_top
from scoring.phrases import Phrase, SideName, counted, phrase
from scoring.points import FEWEST_LIKELY
from scoring.problems import Code, Part, Problem, Severity
from scoring.ranks import shared_ranks
from scoring.rules import Rules, Ties, Until
from scoring.scores import Outcome, Standing
from scoring.seating import HAND, Seating

BOTH = impossible(phrase("A match has totals or manches, never both."), None)
BY_WINS = Problem(
    Code.BAD_HEADER, phrase("A match that is ranked by manches won cannot be given by its totals.")
)
IN_PLAY = Problem(
    Code.BAD_HEADER, phrase("A match that is given by its totals cannot be in play any more.")
)

_WHOLE = re.compile(r"\+?0*([0-9]{1,9})(?:[.,]00?)?")


class Reach(NamedTuple):
    """The points that one manche can give: to all sides together, and to any one of them."""

    least: int
    most: int
    most_for_a_side: int


def judge_totals(record: Record, totals: Sequence[int]) -> Outcome:
    """The match is finished, unless it is said to be abandoned. Its seating must be playable."""
    errors = tuple(_errors(record, totals))
    sides = len(record.seating.sides)
    counting = (0,) * sides if errors else tuple(totals)
    status = Status.ABANDONED if record.status is Status.ABANDONED else Status.FINISHED
    return Outcome(
        errors or tuple(_doubts(record, totals)),
        (None,) * len(record.manches),
        Standing(status, counting, (0,) * sides, shared_ranks(counting), end_reached=True),
    )


@lru_cache(maxsize=64)
def reach_of(seating: Seating, rules: Rules) -> Reach:
    """No manche that is played by the rules falls outside it."""
    sides = len(seating.sides)
    of_the_suit = sum(card.suit is rules.suit for card in seating.pack)
    stakes = [_majorities(held, sides, rules.ties) for held in (len(seating.pack), of_the_suit)]
    moves = seating.moves - (0 if rules.last_deal_wips else HAND * seating.players)
    # A wip empties the table, so the move after it cannot be another.
    return Reach(
        least=FEWEST_LIKELY + sum(map(min, stakes)),
        most=FEWEST_LIKELY + sum(map(max, stakes)) + moves // 2,
        most_for_a_side=FEWEST_LIKELY + 2 * MAJORITY_POINTS + moves // sides,
    )


def total_in(text: str) -> int | None:
    """The total that was typed. `21.0` is one, but not `1.000`, which could be 1 or 1000."""
    found = _WHOLE.fullmatch(text.strip())
    return int(found[1]) if found and int(found[1]) <= limits.TOTAL else None


def out_of_range(side: int) -> Problem:
    message = phrase(
        "The total of {side} must be a whole number from 0 to {most}.",
        side=SideName(side),
        most=limits.TOTAL,
    )
    return impossible(message, Part.POINTS, side)


def _majorities(cards: int, sides: int, ties: Ties) -> list[int]:
    """The points given out for having most of so many cards, for each tie that can happen."""
    return [
        sharing * majority_points(sharing, ties)
        for sharing in range(1, sides + 1)
        if least_for_top(cards, sharing, [cards] * (sides - sharing)) is not None
    ]


def _errors(record: Record, totals: Sequence[int]) -> Iterator[Problem]:
    sides = len(record.seating.sides)
    if record.manches:
        yield BOTH
    if record.end.until is Until.WINS:
        yield BY_WINS
    if record.status is Status.PLAYING:
        yield IN_PLAY
    if len(totals) != sides:
        message = counted(
            "There is {count} total, but the match has {sides} sides.",
            "There are {count} totals, but the match has {sides} sides.",
            len(totals),
            sides=sides,
        )
        yield impossible(message, None)
        return
    for side, total in enumerate(totals):
        if total not in range(limits.TOTAL + 1):
            yield out_of_range(side)


def _doubts(record: Record, totals: Sequence[int]) -> Iterator[Problem]:
    if record.end.until is not Until.MANCHES:
        return
    manches, reach = record.end.target, reach_of(record.seating, record.rules)
    highest = max(totals)
    if highest > manches * reach.most_for_a_side:
        side = totals.index(highest)
        message = counted(
            "{side} has {total}, but {count} manche gives one side {most} at most.",
            "{side} has {total}, but {count} manches give one side {most} at most.",
            manches,
            side=SideName(side),
            total=highest,
            most=manches * reach.most_for_a_side,
        )
        yield _doubt(message, side)
    elif sum(totals) > manches * reach.most:
        yield _doubt(
            counted(
                "The totals add up to {total}, but {count} manche gives {most} at most.",
                "The totals add up to {total}, but {count} manches give {most} at most.",
                manches,
                total=sum(totals),
                most=manches * reach.most,
            )
        )
    elif sum(totals) < manches * reach.least and record.status is not Status.ABANDONED:
        yield _doubt(
            counted(
                "The totals add up to {total}, but {count} manche gives at least {least}.",
                "The totals add up to {total}, but {count} manches give at least {least}.",
                manches,
                total=sum(totals),
                least=manches * reach.least,
            )
        )


def _doubt(message: Phrase, side: int | None = None) -> Problem:
    return Problem(Code.UNLIKELY_COUNT, message, Severity.WARNING, side=side, part=Part.POINTS)
