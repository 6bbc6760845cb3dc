"""When two spellings are one name, and what partners are called together."""

import unicodedata
from collections.abc import Iterable

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")
)


def tidy(name: str) -> str:
    """A name as it is stored: accents composed, single spaces, and no control characters."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(unicodedata.normalize("NFC", spaced).split())


def fold(text: str) -> str:
    """Text without its case, accents or extra spaces.

    Only accents that Latin, Greek and Cyrillic share go: in other scripts a mark is a letter.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return " ".join(text.lower().split())


def side_name(partners: Iterable[str]) -> str:
    return " + ".join(partners)
