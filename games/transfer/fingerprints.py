"""How a match without an id is known again: by its names, scores and date, as they were stated."""

import hashlib
import json
from collections import Counter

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
        # Sorted, so that moving a sheet's columns changes nothing.
        sides = sorted(
            (sorted(map(fold, names)), [score.points[side] for score in outcome.scores if score])
            for side, names in enumerate(record.sides)
        )
        facts = json.dumps([record.played and record.played.isoformat(), sides])
        digest = hashlib.blake2b(facts.encode(), digest_size=16).hexdigest()
        self._seen[digest] += 1
        return f"{digest}-{self._seen[digest]}"
