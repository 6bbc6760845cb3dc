"""Why a line could not be read."""

from scoring.phrases import Phrase, Sentences, phrase
from scoring.problems import Code, Problem

_EXCERPT = 60


class LineError(Exception):
    """Ends the reading of one line. Whoever knows the line's number makes a problem of it."""

    def __init__(self, code: Code, message: Phrase | Sentences) -> None:
        super().__init__(code)
        self.code = code
        self.message = message

    def at(self, line: int) -> Problem:
        return Problem(self.code, self.message, line=line)


def unreadable(message: Phrase | Sentences) -> LineError:
    return LineError(Code.UNREADABLE_LINE, message)


def bad_header(message: Phrase | Sentences) -> LineError:
    return LineError(Code.BAD_HEADER, message)


def require_length(text: str, limit: int, what: Phrase) -> None:
    if len(text) > limit:
        message = phrase(
            "{what} may have {limit} characters at most, and this one has {length}.",
            what=what,
            limit=limit,
            length=len(text),
        )
        raise LineError(Code.TOO_LARGE, message)


def excerpt(text: str) -> str:
    """Enough of what was typed to know it by, with nothing in it that a terminal would obey."""
    short = " ".join(text.split())
    if len(short) > _EXCERPT:
        short = short[: _EXCERPT - 1] + "…"
    return "".join(c if c.isprintable() else "\ufffd" for c in short)
