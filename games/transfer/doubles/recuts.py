"""One day's manches, cut into matches otherwise: a sheet seldom says where a match ended."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping

from games.transfer.doubles.facts import Row
from games.transfer.doubles.pairing import Pair, Pairing, Tie

Rows = tuple[Row, ...]


def pair_recuts(pairing: Pairing) -> None:
    """Here it is each manche that answers once, and all that those players have that day must."""
    shared = pairing.shared_players()
    file: dict[Hashable, dict[int, Rows]] = defaultdict(dict)
    club: dict[Hashable, dict[int, Rows]] = defaultdict(dict)
    for index, facts in pairing.file.items():
        if facts.day and not facts.by_totals:
            core = facts.among(shared)
            file[facts.day, core.sides][index] = core.rows
    for match, facts in pairing.present():
        core = facts.among(shared)
        if group := next((g for day in facts.days if (g := (day, core.sides)) in file), None):
            club[group][match] = core.rows
    for key, matches in club.items():
        found = _recut(file[key], matches)
        for index, match in found.items():
            pairing.pair(index, Pair(match, Tie.RECUT))
        for match in matches if found else ():
            pairing.club.pop(match, None)


def _recut(file: Mapping[int, Rows], club: Mapping[int, Rows]) -> dict[int, int]:
    """For each of the file's, the club's match that has its first manche."""
    holders = defaultdict(list)
    for match, rows in reversed(list(club.items())):
        for row in rows:
            holders[row].append(match)
    found: dict[int, int] = {}
    pieces = []
    for index, rows in file.items():
        taken = 0
        while taken < len(rows) and holders[rows[taken]]:
            found.setdefault(index, holders[rows[taken]].pop())
            taken += 1
        if taken:
            pieces.append(rows[:taken])
    is_recut = not any(holders.values()) and Counter(pieces) != Counter(club.values())
    return found if is_recut else {}
