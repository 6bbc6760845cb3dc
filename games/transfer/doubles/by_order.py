"""Likenesses that are chance by themselves, such as equal scores, so their order must vouch."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from operator import le

from games.transfer.doubles.facts import Facts, Row, turned_round
from games.transfer.doubles.mends import at_one_table
from games.transfer.doubles.pairing import Pair, Pairing, Tie
from games.transfer.sheets.roles.manche_sums import USUAL

Lineups = Mapping[Hashable, deque[tuple[int, Facts]]]


def pair_rereadings(pairing: Pairing, sources: Mapping[int, int | None]) -> None:
    """A sheet whose dates or points were misread: it has most rows of an import, in order."""
    shared = pairing.shared_players()
    file = _by_lineup(pairing.file.items(), shared)
    imports = defaultdict(list)
    for match, facts in sorted(pairing.present()):
        imports[sources[match]].append((match, facts))
    for matches in imports.values():
        club = _by_lineup(matches, shared)
        links = list(_rows_in_step(file, club))
        if len(links) > max(1, sum(len(facts.rows) for _match, facts in matches) / 2):
            _pair_linked(pairing, list(dict.fromkeys(links)))
        elif parts := _read_in_part(file, club):
            for index, match in parts:
                pairing.pair(index, Pair(match, Tie.RESCORED))
        else:
            continue
        for queue in file.values():
            while queue and queue[0][0] not in pairing.file:
                queue.popleft()


def pair_in_place(pairing: Pairing, imported: Sequence[int]) -> None:
    """Its date or its scores were mended, and it stands beside the same one as when it came in."""
    for step, order in ((1, imported), (-1, imported[::-1])):
        following = dict(pairwise(order))
        for index in list(pairing.file)[::step]:
            beside, facts = pairing.pairs.get(index - step), pairing.file[index]
            match = following.get(beside.match) if beside else None
            if match not in pairing.club:
                continue
            if _same_scores(facts, pairing.club[match][0]):
                pairing.pair(index, Pair(match, Tie.REDATED))
            elif at_one_table(facts, pairing.club[match][0]):
                pairing.pair(index, Pair(match, Tie.RESCORED))


def _by_lineup(matches: Iterable[tuple[int, Facts]], shared: set[int]) -> Lineups:
    lineups = defaultdict[Hashable, deque[tuple[int, Facts]]](deque)
    for number, facts in matches:
        core = facts.among(shared)
        lineups[core.sides].append((number, core))
    return lineups


def _rows_in_step(file: Lineups, club: Lineups) -> Iterator[tuple[int, int]]:
    for sides, matches in club.items():
        rows = zip(_rows(file.get(sides, ())), _rows(matches), strict=False)
        for (index, ours, row, _at), (match, theirs, other, at) in rows:
            if row == other and _could_be_misread(ours.day, theirs.day, is_first=not at):
                yield index, match


def _read_in_part(file: Lineups, club: Lineups) -> list[tuple[int, int]]:
    """One source of points was taken for the score, so every manche of the import fell short."""
    links, manches = [], 0
    for sides, matches in club.items():
        if len(file.get(sides, ())) < len(matches):
            return []
        for (index, ours), (match, theirs) in zip(file[sides], matches, strict=False):
            if (ours.day, len(ours.rows)) != (theirs.day, len(theirs.rows)):
                return []
            if not all(map(_falls_short, theirs.rows, ours.rows)):
                return []
            links.append((index, match))
            manches += len(ours.rows)
    return links if manches > 1 else []


def _falls_short(part: Row, whole: Row) -> bool:
    return sum(part) < min(sum(whole), USUAL) and all(map(le, part, whole))


def _could_be_misread(ours: date | None, theirs: date | None, *, is_first: bool) -> bool:
    """A match has only the day of its first manche, however many days it was taken to run."""
    if ours is None or theirs is None:
        return True
    return ours in (theirs, turned_round(theirs)) or (ours > theirs and not is_first)


def _rows(matches: Iterable[tuple[int, Facts]]) -> Iterator[tuple[int, Facts, Row, int]]:
    return ((n, facts, row, at) for n, facts in matches for at, row in enumerate(facts.rows))


def _pair_linked(pairing: Pairing, links: Sequence[tuple[int, int]]) -> None:
    of_file, of_club = Counter(i for i, _match in links), Counter(m for _index, m in links)
    for index, match in links:
        if of_file[index] > 1 or of_club[match] > 1:
            pairing.pair(index, pairing.pairs.get(index, Pair(match, Tie.RECUT)))
            pairing.club.pop(match, None)
        elif index in pairing.file:
            ours, theirs = pairing.file[index], pairing.club[match][0]
            if ours.day != theirs.day:
                tie = Tie.REDATED if _same_scores(ours, theirs) else Tie.ALIKE
                pairing.pair(index, Pair(match, tie))


def _same_scores(ours: Facts, theirs: Facts) -> bool:
    return (ours.sides, ours.rows) == (theirs.sides, theirs.rows)
