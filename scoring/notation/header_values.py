"""Reads the value of each header that does not depend on another."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar
from uuid import UUID

from scoring import limits
from scoring.keywords import Keyword
from scoring.names import fold, tidy
from scoring.notation import words
from scoring.notation.faults import LineError, bad_header, excerpt, require_length
from scoring.notation.lines import without_stop
from scoring.notation.quoting import unquote
from scoring.phrases import AnyOf, phrase
from scoring.rules import OPEN, SETTINGS, End, Until

_T = TypeVar("_T")
_JOINS = re.compile(r"[ _-]+")
_END = re.compile(r"([0-9]{1,9}+|[a-z]++(?= )) ?([a-z]+)")


def keyword(text: str) -> str:
    """A word as the tables have it, so that `Must hold` is `must-hold`."""
    return _JOINS.sub("-", fold(text))


def read_choice(header: str, choices: Mapping[str, _T], text: str) -> _T:
    try:
        return choices[keyword(text)]
    except KeyError:
        raise _not_one_of(header, dict.fromkeys(map(str, choices.values())), text) from None


def read_setting(name: str, text: str) -> str:
    word = keyword(text)
    word = words.SETTING_VALUES.get(word, word)
    for value in SETTINGS[name]:
        if word in (value, value + "s", value.removesuffix("s")):
            return value
    raise _not_one_of(name, SETTINGS[name], text)


def read_end(text: str) -> End:
    plain = fold(text)
    if words.UNTIL.get(plain) is Until.OPEN:
        return OPEN
    if found := _END.fullmatch(plain):
        target = int(found[1]) if found[1].isdigit() else words.NUMBERS.get(found[1], 0)
        until = words.UNTIL.get(found[2], Until.OPEN)
        if until is not Until.OPEN and 1 <= target <= limits.END_TARGET:
            return End(until, target)
    raise bad_header(
        phrase(
            "“{text}” is no way to end a match. Write open, or a number from 1 to {limit} as in "
            "3 manches, 21 points or 2 wins.",
            text=excerpt(text),
            limit=limits.END_TARGET,
        )
    )


def read_id(text: str) -> UUID:
    try:
        return UUID(text.lower())
    except ValueError:
        raise bad_header(
            phrase(
                "“{text}” is not an id that Wippen wrote. You can remove this line.",
                text=excerpt(text),
            )
        ) from None


def read_title(text: str) -> str:
    bare = text if text.endswith("..") else without_stop(text)
    title = unquote(bare)
    title = tidy(bare) if title is None else title
    require_length(title, limits.TITLE, phrase("A title"))
    return title


def read_note(pieces: Iterable[str]) -> str:
    """A note keeps its full stop. In quotes, it can go on over further lines in quotes."""
    note = ""
    for piece in pieces:
        quoted = unquote(without_stop(piece))
        note += tidy(piece) if quoted is None else quoted
    require_length(note, limits.NOTE, phrase("A note"))
    return note


def _not_one_of(header: str, choices: Iterable[str], text: str) -> LineError:
    return bad_header(
        phrase(
            "“{header}” can be {choices}, but not “{text}”.",
            header=Keyword(header),
            choices=AnyOf(tuple(map(Keyword, choices))),
            text=excerpt(text),
        )
    )
