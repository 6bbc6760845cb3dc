"""Tells the kinds of line apart by what stands before the colon."""

import re
from typing import NamedTuple

from scoring.names import fold
from scoring.notation import words
from scoring.notation.header_values import keyword
from scoring.notation.lines import without_stop
from scoring.notation.quoting import mask

_MANCHE = re.compile(rf"(?:{'|'.join(words.MANCHE)}) ?(?::|n[or°]\.?)? ?[0-9]*+[ .)]*+:?[ .]*+")


class Statement(NamedTuple):
    """`keyword` is manche, table, pile, count, wips, points or total; `name` is as it was typed."""

    keyword: str
    name: str = ""
    text: str = ""


def split_colon(text: str) -> tuple[str | None, str]:
    """What stands before and after the last colon: a name may hold one, and cards never do."""
    colon = mask(text).rfind(":")
    return (None, text) if colon < 0 else (text[:colon].rstrip(), text[colon + 1 :].lstrip())


def read_statement(text: str) -> Statement | None:
    """The line, if it starts a manche, lays the table or says what a side won."""
    head, rest = split_colon(text)
    if head:
        word, *name = head.split(None, 1)
        word = fold(word)
        if word in words.TABLE and not name:
            return Statement("table", "", without_stop(rest))
        # The French and Dutch names of `must-hold` begin like a total.
        if word in words.ENTRIES and name and keyword(head) not in words.HEADERS:
            return Statement(words.ENTRIES[word], name[0], without_stop(rest))
    return Statement("manche") if starts_manche(text) else None


def starts_manche(text: str) -> bool:
    return _MANCHE.fullmatch(fold(text)) is not None
