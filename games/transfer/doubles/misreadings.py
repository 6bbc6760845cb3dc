"""Matches that an earlier reading gave to players who are none: “Score 1”, or “Rita en Jef”."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping

from games.transfer.doubles.pairing import Pair, Pairing, Tie
from games.transfer.sheets import ReadSheet, Role
from scoring.names import fold

_AND = re.compile(r" (?:en|et|and) ")


def misread_players(
    sheet: ReadSheet | None, in_file: Collection[str], in_club: Mapping[int, str]
) -> set[int]:
    """Those named after what is now a column of points, or after a side of partners."""
    columns = (column for top in sheet.tops for column in top.columns) if sheet else ()
    points = {fold(c.heading) for c in columns if c.role in (Role.POINTS, Role.OPPONENT_POINTS)}
    names = set(map(fold, in_file))
    return {
        player
        for player, name in in_club.items()
        if (folded := fold(name)) not in names
        and (folded in points or names.issuperset(_AND.split(folded)))
    }


def pair_misreadings(pairing: Pairing, misread: set[int]) -> None:
    """Such names tell nothing, so each manche answers for one of its day with the same points."""
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for match, facts in reversed(list(pairing.present())) if misread else ():
        for row in facts.rows if misread.issuperset(facts.players) else ():
            holders[facts.day, *sorted(row)].append(match)
    for index, facts in list(pairing.file.items()) if holders else ():
        for row in facts.rows:
            keys = ((day, *sorted(row)) for day in (facts.day, None))
            if not (matches := next(filter(None, map(holders.get, keys)), None)):
                break
            match = matches.pop()
            pairing.pair(index, pairing.pairs.get(index, Pair(match, Tie.ALIKE)))
            pairing.club.pop(match, None)
