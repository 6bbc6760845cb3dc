"""How version 1 told names apart. Its fingerprints and its phones' waiting saves rest on this."""

import unicodedata

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")
)


def former_fold(typed: str) -> str:
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in typed)
    plain = unicodedata.normalize("NFKD", spaced).casefold().translate(_PLAIN)
    return " ".join(plain.lower().split())
