"""The whole file against the club, the surest likeness first.

So a match that is itself still in the file is taken before any look-alike can claim it.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from operator import add

from games.transfer.doubles import likeness
from games.transfer.doubles.by_order import pair_in_place, pair_rereadings
from games.transfer.doubles.facts import Facts
from games.transfer.doubles.likeness import Keys, on_its_days, whole
from games.transfer.doubles.mends import pair_mended
from games.transfer.doubles.pairing import Pairing, Tie, only
from games.transfer.doubles.recuts import pair_recuts

Rule = tuple[Tie, Keys, Keys]


def pair_equals(pairing: Pairing) -> None:
    pairing.by(Tie.SAME, likeness.to_the_minute, likeness.to_the_minute)
    untimed = only(lambda facts: facts.time is None, likeness.to_the_day)
    pairing.by(Tie.SAME, untimed, likeness.to_the_day)
    pairing.by(Tie.SAME, likeness.to_the_day, untimed)


def pair_without_strangers(pairing: Pairing) -> None:
    """Before a column of stakes can be taken for a player who was renamed."""
    if pairing.has_strangers():
        keys = on_its_days(_among(pairing.shared_players(), whole))
        pairing.by(Tie.ALIKE, keys, keys)


def pair_lookalikes(
    pairing: Pairing, sources: Mapping[int, int | None], imported: Sequence[int]
) -> None:
    """`sources` has each match's import, and `imported` all matches that have one, in order."""
    core = partial(_among, pairing.shared_players())
    for tie, of_file, of_club in _same_scores(core):
        pairing.by(tie, on_its_days(of_file), on_its_days(of_club))
    pair_recuts(pairing)
    pair_rereadings(pairing, sources)
    for outdated in (False, True):
        for tie, of_file, of_club in _one_difference(core):
            pairing.by(tie, on_its_days(of_file), on_its_days(of_club), [outdated])
    pair_mended(pairing)
    pair_in_place(pairing, imported)
    telling = only(lambda facts: len(facts.rows) >= likeness.TELLING_MANCHES, whole)
    undated = only(lambda facts: facts.day is None, telling)
    pairing.by(Tie.REDATED, telling, undated)
    pairing.by(Tie.ALIKE, undated, telling)


def _same_scores(core: Callable[[Keys], Keys]) -> Iterator[Rule]:
    yield Tie.ALIKE, whole, whole
    yield Tie.ALIKE, core(whole), core(whole)
    yield Tie.ALIKE, only(_is_one_row, core(whole)), _summed(core(whole))
    yield Tie.RESCORED, _summed(core(whole)), only(_is_one_row, core(whole))
    yield Tie.ALIKE, _as_running(core(whole)), core(whole)
    yield Tie.ALIKE, core(whole), _as_running(core(whole))


def _one_difference(core: Callable[[Keys], Keys]) -> Iterator[Rule]:
    rescored = (Tie.RESCORED, likeness.but_for_a_cell, likeness.but_for_a_cell)
    reseated = [
        (Tie.ALIKE, likeness.but_for_a_name, likeness.but_for_a_name),
        (Tie.ALIKE, likeness.but_for_a_side, whole),
        (Tie.ALIKE, whole, likeness.but_for_a_side),
    ]
    yield Tie.RESCORED, likeness.shorter, likeness.as_a_start
    yield Tie.RESCORED, likeness.less_a_manche, likeness.as_a_rest
    yield rescored
    yield Tie.RESCORED, likeness.but_for_a_manche, likeness.but_for_a_manche
    yield from reseated
    for tie, of_file, of_club in (*reseated, rescored):
        yield tie, only(_is_totals, of_file), _summed(of_club)
        yield tie, _summed(of_file), only(_is_totals, of_club)
    yield Tie.ALIKE, core(likeness.shorter), core(likeness.as_a_start)
    yield Tie.ALIKE, core(likeness.as_a_start), core(likeness.shorter)
    yield Tie.RESCORED, likeness.as_a_rest, likeness.less_a_manche


def _among(players: Collection[int], keys: Keys) -> Keys:
    """Blind to the columns that only one reading took for players."""
    return lambda facts: keys(facts.among(players))


def _summed(keys: Keys) -> Keys:
    """Of a match of several manches, as if only its totals were known."""
    return only(lambda f: len(f.rows) > 1, lambda f: keys(f._replace(rows=(f.totals,))))


def _as_running(keys: Keys) -> Keys:
    """As if its running totals had been taken for the points of its manches."""

    def running(facts: Facts) -> Iterable[Hashable]:
        rows = accumulate(facts.rows, lambda so_far, row: tuple(map(add, so_far, row)))
        return keys(facts._replace(rows=tuple(rows)))

    return only(lambda facts: len(facts.rows) > 1, running)


def _is_one_row(facts: Facts) -> bool:
    return len(facts.rows) == 1


def _is_totals(facts: Facts) -> bool:
    return facts.by_totals
