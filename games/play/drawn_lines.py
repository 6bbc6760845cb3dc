"""The lines of a match's sheet as HTML. Each is drawn once, however many manches follow it."""

import re
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.display.sides import Side, sides_of
from games.display.speech import language
from games.ledger.state import KeptManche, MatchState, verdict_on
from games.play.sheet_lines import line_of
from scoring.entries import Record
from scoring.rules import Rules
from scoring.seating import Seating

# A long match repeats the templates' indentation hundreds of times.
_INDENTATION = re.compile(r"\n[ \n]+")


class _Sheet(NamedTuple):
    """All that a line depends on, but for its own manche."""

    language: str
    url: str
    may_record: bool
    names: tuple[str, ...]
    sides: tuple[Side, ...]
    seating: Seating
    rules: Rules


def drawn_lines(state: MatchState, *, url: str, may_record: bool) -> list[SafeString]:
    """Those of the complete manches."""
    sides = tuple(sides_of(state))
    sheet = _Sheet(language(), url, may_record, state.names, sides, state.seating, state.rules)
    complete = state.manches[: state.complete_manches]
    return [_drawn(sheet, index, kept) for index, kept in enumerate(complete)]


@lru_cache(maxsize=1000)
def _drawn(sheet: _Sheet, index: int, kept: KeptManche) -> SafeString:
    verdict = verdict_on(kept.manche, sheet.seating, sheet.rules)
    record = Record(sheet.names, sheet.seating, rules=sheet.rules)
    line = line_of(
        record, sheet.sides, index, kept.manche, verdict.score, verdict.problems, kept.key
    )
    html = render_to_string("play/line.html", {"live": sheet, "state": sheet, "line": line})
    return SafeString(_INDENTATION.sub("\n", html))
