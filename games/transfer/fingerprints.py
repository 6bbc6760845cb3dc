"""How a match without an id is known again: by its names, scores and date, as they were stated."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime

from scoring.entries import Record
from scoring.names import fold
from scoring.scores import Outcome


class Fingerprints:
    """One for each file, since equal matches are told apart by their number in it.

    Fingerprints are stored, so whatever changes them makes old files import a second time.
    """

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, record: Record, outcome: Outcome) -> str:
        # Totals pass for one manche, so a slip that was imported as one does not count twice.
        points = [record.totals] if record.totals else [s.points for s in outcome.scores if s]
        digest = digest_of(record.played, record.sides, points)
        self._seen[digest] += 1
        return f"{digest}-{self._seen[digest]}"


def digest_of(
    played: datetime | date | None, sides: Sequence[Sequence[str]], points: Sequence[Sequence[int]]
) -> str:
    """A fingerprint without its number. `points` has those of each manche."""
    return digest_of_keys(played, [[fold(name) for name in side] for side in sides], points)


def digest_of_keys(
    played: datetime | date | None, sides: Sequence[Sequence[str]], points: Sequence[Sequence[int]]
) -> str:
    """The same, of names that are folded already."""
    # Sorted, so that moving a sheet's columns changes nothing.
    scores = sorted(
        (sorted(names), [manche[side] for manche in points]) for side, names in enumerate(sides)
    )
    facts = json.dumps([played and played.isoformat(), scores])
    return hashlib.blake2b(facts.encode(), digest_size=16).hexdigest()
