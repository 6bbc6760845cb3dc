"""From a text to its numbered lines, without comments and blanks."""

import re
from collections.abc import Iterator

from scoring import limits
from scoring.names import unturned
from scoring.notation.decoding import unix_lines
from scoring.notation.faults import require_length
from scoring.notation.quoting import mask
from scoring.phrases import phrase

Line = tuple[int, str]

# Besides spaces: the marks that joined files, chat apps and old editors leave behind.
_BLANK = (
    " \t\v\f\x1a\x1c\x1d\x1e\x1f\x85\xa0\u061c\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
    + "".join(map(chr, range(0x2000, 0x2010)))
)
_DASHES = "-\u2010\u2011\u2212"
_LONG_DASHES = "\u2013\u2014\u2015"
_SEPARATOR = re.compile(rf"[{_DASHES}{_LONG_DASHES}][{_DASHES}{_LONG_DASHES}\s]*+\.?")
_CHUNK = 1 << 16


def numbered_lines(text: str) -> Iterator[Line]:
    """A line that is too long comes whole, comment and all, for `require_short` to refuse."""
    text = unturned(unix_lines(text))
    start = number = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        first = number + 1
        for number, line in enumerate(text[start:end].split("\n"), first):
            if len(line) > limits.LINE:
                yield number, line
            elif line and (bare := (_uncommented(line) if "#" in line else line).strip(_BLANK)):
                yield number, bare
        start = end + 1


def require_short(line: str) -> None:
    require_length(line, limits.LINE, phrase("A line"))


def is_separator(line: str) -> bool:
    if not _SEPARATOR.fullmatch(line) or len(line) > limits.LINE:
        return False
    return sum(map(line.count, _DASHES)) + 2 * sum(map(line.count, _LONG_DASHES)) >= 3


def without_stop(text: str) -> str:
    """Less the full stop that a phone adds to the end of a line."""
    return text.removesuffix(".").strip()


def _uncommented(line: str) -> str:
    comment = mask(line).find("#")
    return line if comment < 0 else line[:comment]
