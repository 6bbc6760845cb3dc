"""Lets every command print to a terminal or a pipe that lacks suits, such as Windows-1252."""

import codecs
import io
import sys
import unicodedata

from wippen_site.language import terminal_language

_SUIT_LETTERS = {"en": "SHDC", "fr": "PCKT", "nl": "SHRK"}
_PLAIN_SIGNS = dict(zip("“”«»‘’–−×łŁı", '""""\'\'--xlLi', strict=True)) | {"œ": "oe"}


def write_nearest_letters() -> None:
    """For text that people read. What programs read is bytes, or JSON in plain ASCII."""
    signs = _PLAIN_SIGNS | dict(zip("♠♥♦♣", _SUIT_LETTERS[terminal_language()], strict=True))

    def nearest(error: UnicodeError) -> tuple[str, int]:
        if not isinstance(error, UnicodeEncodeError):
            raise error
        missing = error.object[error.start]
        plain = unicodedata.normalize("NFKD", missing).encode("ascii", "ignore").decode()
        return signs.get(missing, plain or "?"), error.start + 1

    codecs.register_error("wippen-nearest", nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="wippen-nearest")


def write_exactly() -> None:
    """For data that is printed as text, in which no letter may stand in for another."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="strict")
