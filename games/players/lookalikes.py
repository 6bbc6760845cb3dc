"""Known names that a new one may be a slip for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import chain, pairwise

from scoring.names import fold

LIKENESS = 0.8
MOST_COMPARED = 30


class Lookalikes:
    """Indexed by pairs of letters, so that a name is compared with a few however many there are."""

    def __init__(self, known: Iterable[str]) -> None:
        self._spellings = {fold(name): name for name in known}
        self._having: dict[tuple[str, str], list[str]] = defaultdict(list)
        for folded in sorted(self._spellings, key=len):
            for pair in _letter_pairs(folded):
                self._having[pair].append(folded)

    def closest(self, name: str) -> str | None:
        """Nothing for a known name. "Rita", "Maes", "Maes Rita" and "R. Maes" are "Rita Maes"."""
        typed = fold(name)
        if not typed or typed in self._spellings:
            return None
        shared = Counter(chain(*(self._having.get(pair, ()) for pair in _letter_pairs(typed))))
        near = [folded for folded, _count in shared.most_common(MOST_COMPARED)]
        close = get_close_matches(typed, near, n=1, cutoff=LIKENESS)
        close = close or [other for other in near if _is_part_of(typed, other)]
        close = close or [other for other in near if _is_part_of(other, typed)]
        if not close:
            in_order = {_sorted_words(other): other for other in near}
            turned = get_close_matches(_sorted_words(typed), in_order, n=1, cutoff=LIKENESS)
            close = [in_order[words] for words in turned]
        return self._spellings[close[0]] if close else None


def lookalike(name: str, known: Iterable[str]) -> str | None:
    return Lookalikes(known).closest(name)


def _words(folded: str) -> list[str]:
    return re.findall(r"[^\s,.-]+", folded)


def _sorted_words(folded: str) -> str:
    return " ".join(sorted(_words(folded)))


def _letter_pairs(folded: str) -> list[tuple[str, str]]:
    return list(dict.fromkeys(pairwise(f" {' '.join(_words(folded))} ")))


def _is_part_of(typed: str, known: str) -> bool:
    """Some of its words in any order, with initials for others; or its last words run together."""
    given, words = set(_words(typed)), set(_words(known))
    initials = {word[0] for word in words - given}
    surnames = {"".join(_words(known)[start:]) for start in range(len(words))}
    return "".join(_words(typed)) in surnames or (bool(given & words) and given - words <= initials)
