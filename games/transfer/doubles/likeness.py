"""Ways in which two matches are alike. Each gives keys that alike matches share, so that a file is
compared with a club through an index, and never match by match."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate

from games.transfer.doubles.facts import Facts, Row

# With fewer, two matches of the same players agree too often by chance.
TELLING_MANCHES = 3

Keys = Callable[[Facts], Iterable[Hashable]]


def on_its_days(keys: Keys) -> Keys:
    return lambda facts: ((day, key) for key in keys(facts) for day in facts.days)


def whole(facts: Facts) -> Iterator[Hashable]:
    yield facts.sides, facts.rows


def to_the_minute(facts: Facts) -> Iterator[Hashable]:
    yield facts.day, facts.time, facts.sides, facts.rows


def to_the_day(facts: Facts) -> Iterator[Hashable]:
    yield facts.day, facts.sides, facts.rows


def but_for_a_side(facts: Facts) -> Iterator[Hashable]:
    sides = range(len(facts.sides))
    for gone in sides if len(sides) > 2 else ():
        yield from whole(facts.of_sides([side for side in sides if side != gone]))


def but_for_a_name(facts: Facts) -> Iterator[Hashable]:
    return (key for _player, key in without_each_name(facts))


def without_each_name(facts: Facts) -> Iterator[tuple[int, Hashable]]:
    columns = [hash(column) for column in zip(*facts.rows, strict=True)]
    for player in facts.players:
        sides = [tuple(other for other in side if other != player) for side in facts.sides]
        yield player, hash(tuple(sorted(zip(sides, columns, strict=False))))


def but_for_a_cell(facts: Facts) -> Iterator[Hashable]:
    for row, rest in zip(facts.rows, _around_each_row(facts), strict=True):
        for side in range(len(row)):
            yield hash((rest, row[:side], row[side + 1 :]))


def but_for_a_manche(facts: Facts) -> Iterable[Hashable]:
    return _around_each_row(facts) if len(facts.rows) >= TELLING_MANCHES else ()


def as_a_start(facts: Facts) -> Iterable[Hashable]:
    return () if facts.by_totals else _running(facts, facts.rows)[-1:]


def shorter(facts: Facts) -> Iterable[Hashable]:
    """What `as_a_start` gives for each beginning of this match, the longest first."""
    return reversed(_running(facts, facts.rows)[1:-1])


def as_a_rest(facts: Facts) -> Iterator[Hashable]:
    if len(facts.rows) > 1:
        ahead, behind = _running(facts, facts.rows), _running(facts, facts.rows[::-1])
        yield from zip(ahead, reversed(behind), strict=True)


def less_a_manche(facts: Facts) -> Iterator[Hashable]:
    """Shares a key with `as_a_rest` of the match that lacks one of these manches."""
    return _around_each_row(facts)


def _around_each_row(facts: Facts) -> Iterator[Hashable]:
    ahead, behind = _running(facts, facts.rows), _running(facts, facts.rows[::-1])
    return zip(ahead[:-1], reversed(behind[:-1]), strict=True)


def _running(facts: Facts, rows: Sequence[Row]) -> list[int]:
    """A hash for each number of rows from none, so that a long match costs its length, once."""
    return list(
        accumulate(rows, lambda so_far, row: hash((so_far, row)), initial=hash(facts.sides))
    )
