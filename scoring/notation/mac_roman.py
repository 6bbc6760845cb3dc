"""Notices text from an old Mac, which no mark tells from Windows text."""

import re
from itertools import islice, pairwise

from scoring.notation.decoding import decode
from scoring.phrases import phrase
from scoring.problems import Code, Problem, Severity

_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[A-Za-z]{0,30}+[\x80-\xff][A-Za-z\x80-\xff]{0,30}")
_HIGH = re.compile(rb"[\x80-\xff]")
_MOST_WORDS = 500
_OPENING, _CLOSING = "‘“„«(¿¡€£•–—\xa0", "’”»…°€²³™®\xa0"


def mac_roman_warning(data: bytes) -> Problem | None:
    """If more of its words make sense in Mac Roman than in Windows-1252, as which it is read."""
    if not _HIGH.search(data) or b"\0" in data or _is_utf8(data):
        return None
    votes, first = 0, None
    for word in islice(_WORD.finditer(data), _MOST_WORDS):
        if _is_utf8(word[0]) or not _HIGH.sub(b"", word[0]):
            continue
        read, meant = word[0].decode("cp1252", "replace"), word[0].decode("mac_roman")
        vote = _is_word(meant) - _is_word(read)
        # Only an old Mac ends its lines with a bare CR.
        if not vote and _is_word(meant) and b"\r" in data[:5000] and b"\n" not in data[:5000]:
            vote = 1
        votes += vote
        if vote > 0 and first is None:
            first = word.start(), read, meant
    if votes <= 0 or first is None:
        return None
    message = phrase(
        "This text looks like Mac Roman, in which “{read}” would be “{meant}”. If so, save it as "
        "UTF-8 or as .xlsx first.",
        read=first[1],
        meant=first[2],
    )
    line = decode(data[: first[0]]).count("\n") + 1
    return Problem(Code.SHEET_GUESS, message, Severity.WARNING, line)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _is_word(text: str) -> bool:
    """Letters alone, and no capital after a small one."""
    parts = re.split("[’´–—\xa0]", text.lstrip(_OPENING).rstrip(_CLOSING))
    return all(not part or (part.isalpha() and not _has_odd_letter(part)) for part in parts)


def _has_odd_letter(word: str) -> bool:
    pairs = pairwise(word)
    return any(letter in "ƒˆªº" for letter in word) or any(
        before.islower() and letter.isupper() and not letter.isascii() for before, letter in pairs
    )
