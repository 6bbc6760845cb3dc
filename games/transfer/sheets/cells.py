"""What a single cell can mean."""

import re
from functools import lru_cache

from scoring import limits
from scoring.phrases import Phrase, phrase

UNCALCULATED = "\0="
"""Stands for a formula with no stored value. No file can hold this text."""

_NUMBER = re.compile(r"[-+−]?(?:\d{1,20}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:[eE][-+]?\d{1,2})?")
_AS_TEXT = re.compile(r"'(.+)|=\"(.+)\"")
_THOUSANDS = re.compile(r'[.,]\d{3}"?$')
_SIT_OUTS = frozenset(("-", "–", "—", "−", "x", "×", "/", "na", "n/a"))
_FAULT = re.compile(r"#[\w/ .]{2,20}[!?]|#n/[ab]|#{3,}|err:\d+|nan|null|none", re.IGNORECASE)
_DASHES = re.compile(r"[-–—_=+|\s]+")


def number(text: str) -> float | None:
    if len(text) < 10 and text.isdecimal():
        return int(text)
    if forced := _AS_TEXT.fullmatch(text):
        text = forced[1] or forced[2]
    if not _NUMBER.fullmatch(text):
        return None
    return float(text.replace(",", ".").replace("−", "-"))


@lru_cache(maxsize=1024)
def whole(text: str) -> int | None:
    """`7`, `7.0` and `7,0` are 7. A fraction or a negative number is nothing."""
    value = number(text)
    return int(value) if value is not None and value >= 0 and value == int(value) else None


def whole_total(text: str) -> int | None:
    """`1.000` is nothing, since it could be 1 or 1000."""
    value = None if _THOUSANDS.search(text) else whole(text)
    return value if value is not None and value <= limits.TOTAL else None


def is_sit_out(text: str) -> bool:
    return not text or text.lower() in _SIT_OUTS


def is_fault(text: str) -> bool:
    """What a program leaves where it has no value, such as `#REF!`."""
    return text == UNCALCULATED or _FAULT.fullmatch(text) is not None


def is_dashes(text: str) -> bool:
    return _DASHES.fullmatch(text) is not None


def unless_uncalculated(text: str, message: Phrase) -> Phrase:
    """The message about a bad cell, or else the real cause."""
    if text != UNCALCULATED:
        return message
    return phrase(
        "This formula has no stored value. Open the workbook in a spreadsheet program and save "
        "it again."
    )
