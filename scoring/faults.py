"""The one place that decides whether a capture or a build is legal, and whether it is a wip."""

from collections.abc import Sequence
from enum import Enum, auto

from scoring.cards import Card
from scoring.rules import Moves, Rules, Wip
from scoring.sums import splits
from scoring.table import HIGHEST_TOTAL, TOTALS, Stack, plain_sum


class CaptureFault(Enum):
    NO_TARGET = auto()
    PICTURE = auto()
    OTHER_TOTAL = auto()
    OTHER_RANK = auto()
    SEVERAL = auto()
    NO_GROUPS = auto()


class BuildFault(Enum):
    NO_TARGET = auto()
    PICTURE = auto()
    DOUBLE_RAISED = auto()
    OVER_TEN = auto()
    NO_SUCH_TOTAL = auto()
    MISANNOUNCED = auto()
    SEVERAL = auto()
    RAISED_WITH_MORE = auto()
    NO_GROUPS = auto()


def capture_fault(card: Card, stacks: Sequence[Stack], moves: Moves) -> CaptureFault | None:
    if len(stacks) == 1 and stacks[0].value == card.rank:
        return None
    if not stacks:
        return CaptureFault.NO_TARGET
    if card.is_picture or any(stack.is_picture for stack in stacks):
        return CaptureFault.PICTURE
    if any(stack.is_build and stack.value != card.rank for stack in stacks):
        return CaptureFault.OTHER_TOTAL
    if len(stacks) == 1:
        return CaptureFault.OTHER_RANK
    if moves is Moves.SIMPLE:
        return CaptureFault.SEVERAL
    loose = [stack.value for stack in stacks if not stack.is_build]
    return None if splits(loose, card.rank) else CaptureFault.NO_GROUPS


def build_fault(
    card: Card, stacks: Sequence[Stack], announced: int | None, moves: Moves
) -> BuildFault | None:
    if not stacks:
        return BuildFault.NO_TARGET
    total = plain_sum(card, stacks)
    if total > HIGHEST_TOTAL and (card.is_picture or any(stack.is_picture for stack in stacks)):
        return BuildFault.PICTURE
    if announced is None or announced == total:
        return _single_fault(stacks, total, moves)
    if announced not in TOTALS:
        return BuildFault.NO_SUCH_TOTAL
    if moves is Moves.DOUBLES and total > announced:
        return _double_fault(card, stacks, announced)
    return _single_fault(stacks, total, moves) or BuildFault.MISANNOUNCED


def is_wip(taken: Sequence[Stack], on_table: int, in_last_deal: bool, rules: Rules) -> bool:
    """Whether taking these stacks, of so many on the table, is a wip."""
    if len(taken) < on_table or (in_last_deal and not rules.last_deal_wips):
        return False
    return rules.wip is Wip.ANY_CLEARING or (on_table == 1 and not taken[0].is_build)


def _single_fault(stacks: Sequence[Stack], total: int, moves: Moves) -> BuildFault | None:
    for stack in stacks:
        if stack.double:
            return BuildFault.DOUBLE_RAISED
    if len(stacks) > 1:
        if moves is Moves.SIMPLE:
            return BuildFault.SEVERAL
        if any(stack.is_build for stack in stacks):
            return BuildFault.RAISED_WITH_MORE
    return BuildFault.OVER_TEN if total > HIGHEST_TOTAL else None


def _double_fault(card: Card, stacks: Sequence[Stack], total: int) -> BuildFault | None:
    loose = [stack.value for stack in stacks if not stack.is_build]
    raised = [stack for stack in stacks if stack.is_build and stack.value != total]
    if any(stack.double for stack in raised):
        return BuildFault.DOUBLE_RAISED
    if not raised:
        loose.append(card.rank)
    elif len(raised) > 1 or raised[0].value + card.rank != total:
        return BuildFault.NO_GROUPS
    return None if splits(loose, total) else BuildFault.NO_GROUPS
