"""When two spellings are one name, and what partners are called together.

Players and accounts are stored under `fold` of their names, so a change to it needs a migration.
"""

import re
import unicodedata
from collections.abc import Iterable

# Embeddings, overrides and isolates. One that is left open turns the text after it round.
TURNING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
DIRECTIONS = "\u061c\u200e\u200f" + TURNING
# Acute accents that stand alone, which would decompose into a space and an accent.
ACCENTS_FOR_APOSTROPHES = "\u00b4\u1ffd"

_APOSTROPHES = "`\u02b9\u02bb\u02bc\u02bd\u02ca\u02cb\u055a\u05f3\u2018\u2019\u201b\u2032\ua78c"
_HYPHENS = "\u058a\u05be\u1806\u2010\u2012\u2013\u2014\u2015\u2043\u2212\u2e17\u2e3a\u2e3b\u30a0"
_BLANKS = "\u115f\u1160\u2800"
_ACCENTS = range(0x300, 0x370)
_UNSEEN = (0xAD, 0x180E, *range(0x200B, 0x200E), *range(0x2060, 0x2065), *range(0x206A, 0x2070))
_VARIANTS = (*range(0xFE00, 0xFE10), 0xFEFF)
_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
    | dict.fromkeys(_APOSTROPHES, "'")
    | dict.fromkeys(_HYPHENS, "-")
    | dict.fromkeys(_BLANKS, " ")
    | dict.fromkeys((*map(chr, (*_ACCENTS, *_UNSEEN, *_VARIANTS)), *DIRECTIONS))
)
_ANY_TURNING = re.compile(f"[{TURNING}]")
_ANY_ACCENT_FOR_APOSTROPHE = re.compile(f"[{ACCENTS_FOR_APOSTROPHES}]")


def tidy(name: str) -> str:
    """A name as it is stored: accents composed, single spaces, no controls or direction marks.

    Joiners stay, since emoji and some scripts need them.
    """
    shown = (c for c in name if c not in DIRECTIONS)
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in shown)
    return " ".join(unicodedata.normalize("NFC", spaced).split())


def fold(text: str) -> str:
    """Text without its case, accents or unseen marks, and with one hyphen, apostrophe and space.

    Only accents that Latin, Greek and Cyrillic share go: in other scripts a mark is a letter.
    """
    if not text.isascii() or "`" in text:
        text = _ANY_ACCENT_FOR_APOSTROPHE.sub("'", text)
        text = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return " ".join(text.lower().split())


def unturned(text: str) -> str:
    """Free text that cannot change the direction of what follows it."""
    return text if text.isascii() else _ANY_TURNING.sub("", text)


def side_name(partners: Iterable[str]) -> str:
    return " + ".join(partners)
