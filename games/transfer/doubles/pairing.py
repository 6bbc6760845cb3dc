"""Pairing a file's matches off with a club's, so that neither answers for two."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from games.transfer.doubles.facts import Facts
from games.transfer.doubles.likeness import Keys


class Tie(Enum):
    """How the file's match stands to the club's."""

    SAME = auto()
    ALIKE = auto()
    RECUT = auto()
    RESCORED = auto()
    REDATED = auto()


class Pair(NamedTuple):
    """`match` is the club's. It is `outdated` if the file is like a version since corrected."""

    match: int
    tie: Tie
    outdated: bool = False


@dataclass
class Pairing:
    """What is still unpaired: the file's by their index, and the club's by their id.

    Each of the club's has its versions, the present one first.
    """

    file: dict[int, Facts]
    club: dict[int, list[Facts]]
    pairs: dict[int, Pair] = field(default_factory=dict)

    def pair(self, index: int, pair: Pair) -> None:
        self.pairs[index] = pair
        self.file.pop(index, None)
        self.club.pop(pair.match, None)

    def by(
        self, tie: Tie, of_file: Keys, of_club: Keys, ages: Sequence[bool] = (False, True)
    ) -> None:
        """Pairs, in their order, those that share a key. An age is whether it is outdated."""
        if not any(True for facts in self.file.values() for _key in of_file(facts)):
            return
        for outdated in ages:
            waiting = self._index(of_club, outdated) if self.file else {}
            for index, facts in list(self.file.items()) if waiting else ():
                for key in of_file(facts):
                    if (match := self._first(waiting.get(key))) is not None:
                        self.pair(index, Pair(match, tie, outdated))
                        break

    def present(self) -> Iterator[tuple[int, Facts]]:
        return ((match, versions[0]) for match, versions in self.club.items())

    def shared_players(self) -> set[int]:
        ours, theirs = self._players()
        return ours & theirs

    def has_strangers(self) -> bool:
        ours, theirs = self._players()
        return ours != theirs

    def _players(self) -> tuple[set[int], set[int]]:
        lineups = {f.sides for f in self.file.values()}, {f.sides for _match, f in self.present()}
        ours, theirs = ({p for sides in one for side in sides for p in side} for one in lineups)
        return ours, theirs

    def _index(self, keys: Keys, outdated: bool) -> dict[Hashable, list[int]]:
        """The first in order stands last, where it is cheap to take off."""
        waiting = defaultdict(list)
        for match, versions in reversed(self.club.items()):
            for facts in versions[1:] if outdated else versions[:1]:
                for key in keys(facts):
                    waiting[key].append(match)
        return waiting

    def _first(self, matches: list[int] | None) -> int | None:
        while matches:
            if (match := matches.pop()) in self.club:
                return match
        return None


def only(wanted: Callable[[Facts], object], keys: Keys) -> Keys:
    return lambda facts: keys(facts) if wanted(facts) else ()
