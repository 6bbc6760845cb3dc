"""Known names that a new one may be a slip for."""

from collections.abc import Iterable
from difflib import get_close_matches

from scoring.names import fold

LIKENESS = 0.8


def lookalike(name: str, known: Iterable[str]) -> str | None:
    """The closest known name, unless `name` is itself known. "Jean" is close to "Jean Claes"."""
    typed = fold(name)
    spellings = {fold(other): other for other in known}
    if not typed or typed in spellings:
        return None
    close = get_close_matches(typed, spellings, n=1, cutoff=LIKENESS) or [
        other for other in spellings if other.partition(" ")[0] == typed
    ]
    return spellings[close[0]] if close else None
