"""Players whom the file no longer names, and the names that seem to have taken their place."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice

from games.players.lookalikes import Lookalikes
from games.transfer.doubles.facts import Facts
from games.transfer.doubles.likeness import without_each_name
from games.transfer.doubles.pairing import Pairing

MOST_COMPARED = 200
MOST_RIVALS = 6


def likely_renames(
    pairing: Pairing, in_file: Mapping[int, str], in_club: Mapping[int, str]
) -> dict[int, int]:
    """From the club's player to the file's. Both mappings give the names."""
    left = dict.fromkeys(p for _match, facts in pairing.present() for p in facts.players)
    gone = {in_club[player]: player for player in left if player not in in_file}
    if not gone:
        return {}
    named = dict.fromkeys(p for facts in pairing.file.values() for p in facts.players)
    closest = Lookalikes(gone).closest
    # A name that the club lacks is likelier to be a new spelling than one that it has.
    alike = [
        (gone[name], player)
        for player in islice(sorted(named, key=in_club.__contains__), MOST_COMPARED)
        if (name := closest(in_file[player]))
    ]
    votes = _votes(pairing, set(gone.values()))
    voted = sorted(votes, key=lambda pair: (-votes[pair], pair[1] in in_club))
    renames: dict[int, int] = {}
    taken = set()
    for old, new in (*alike, *voted):
        if old not in renames and new not in taken:
            renames[old] = new
            taken.add(new)
    return renames


def _votes(pairing: Pairing, gone: set[int]) -> Counter[tuple[int, int]]:
    """How often a name of the file sits where one that is gone sat, with all else the same."""
    sat: dict[Hashable, set[int]] = {}
    for _match, facts in pairing.present():
        for player, seat in _seats(facts) if gone.intersection(facts.players) else ():
            if player in gone and len(sat.setdefault(seat, set())) < MOST_RIVALS:
                sat[seat].add(player)
    return Counter(
        (old, new)
        for facts in pairing.file.values()
        for new, seat in _seats(facts)
        for old in sat.get(seat, ())
    )


def _seats(facts: Facts) -> Iterator[tuple[int, Hashable]]:
    return ((player, (day, key)) for player, key in without_each_name(facts) for day in facts.days)
