"""A match that has gone from the file, while its players have another there on the same day."""

from collections import defaultdict
from collections.abc import Hashable

from games.transfer.doubles.facts import Facts, Row
from games.transfer.doubles.pairing import Pair, Pairing, Tie

_MOST_COMPARED = 20
_SLIP = 2


def pair_mended(pairing: Pairing) -> None:
    """Without a date there is no telling which of several it was, so only a single one will do."""
    tables: dict[Hashable, list[int]] = defaultdict(list)
    for match, facts in pairing.present():
        for day in facts.days:
            tables[day, facts.sides].append(match)
    for index, ours in list(pairing.file.items()):
        matches = tables.get((ours.day, ours.sides), [])
        for match in matches[:_MOST_COMPARED] if ours.day or len(matches) == 1 else ():
            if match in pairing.club and _is_mended(ours, pairing.club[match][0]):
                pairing.pair(index, Pair(match, Tie.RESCORED))
                break


def at_one_table(ours: Facts, theirs: Facts) -> bool:
    """The same players on the same day, and not at two times."""
    at_two_times = ours.time and theirs.time and ours.time != theirs.time
    return ours.sides == theirs.sides and ours.day in theirs.days and not at_two_times


def _is_mended(ours: Facts, theirs: Facts) -> bool:
    """One manche has too little to tell a correction from a rematch."""
    rows = list(zip(ours.rows, theirs.rows, strict=False))
    if len(rows) < 2 or not at_one_table(ours, theirs):
        return False
    other = [(new, old) for new, old in rows if new != old]
    same, longest = len(rows) - len(other), max(len(ours.rows), len(theirs.rows))
    return (
        (same > 1 and 2 * same >= longest)
        or (len(other) == 1 and _is_a_slip(*other[0]))
        or _columns(ours) == _columns(theirs)
    )


def _is_a_slip(new: Row, old: Row) -> bool:
    """Scores in each other's column, one cell, or a point that went to the wrong side."""
    steps = [abs(a - b) for a, b in zip(new, old, strict=True) if a != b]
    return sorted(new) == sorted(old) or len(steps) == 1 or sum(steps) <= _SLIP


def _columns(facts: Facts) -> list[Row]:
    return sorted(zip(*facts.rows, strict=True))
