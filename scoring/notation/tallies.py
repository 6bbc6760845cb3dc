"""Adds a `pile`, `count`, `wips` or `points` line to its manche."""

from collections.abc import Iterator
from contextlib import contextmanager

from scoring.cards import Suit
from scoring.entries import Way
from scoring.keywords import Keyword
from scoring.notation.drafts import Draft
from scoring.notation.faults import LineError, unreadable
from scoring.notation.holdings import read_cards, read_claim, read_number
from scoring.notation.letters import Letters
from scoring.notation.roster import Roster
from scoring.phrases import SideName, phrase
from scoring.problems import Code

_WAYS = {"table": Way.MOVES, "pile": Way.PILES, "count": Way.COUNT, "points": Way.POINTS}
_KEYWORDS = {way: keyword for keyword, way in _WAYS.items()}
_WITH_WIPS = (None, Way.PILES, Way.COUNT)


def keep_to_one_way(draft: Draft, keyword: str) -> None:
    """The first line of an entry chooses its way. `wips` lines leave piles and a count open."""
    way = _WAYS.get(keyword, draft.way)
    has_wips = keyword == "wips" or draft.wips
    if draft.way not in (None, way) or (has_wips and way not in _WITH_WIPS):
        raise unreadable(
            phrase(
                "A “{keyword}” line cannot share a manche with a “{earlier}” line. Remove one, "
                "or start a new manche with “manche”.",
                keyword=Keyword(keyword),
                earlier=Keyword(_KEYWORDS[draft.way] if draft.way else "wips"),
            )
        )
    draft.way = way


def add_tally(
    draft: Draft,
    keyword: str,
    name: str,
    text: str,
    *,
    line: int,
    roster: Roster,
    letters: Letters,
    suit: Suit,
) -> None:
    keep_to_one_way(draft, keyword)
    if keyword == "pile":
        cards, rest = read_cards(text, letters, line, or_rest=True)
        side = roster.side(name)
        draft.piles.setdefault(side, []).extend(cards)
    elif keyword == "count":
        with _strangers_first(roster, name):
            claim, rest = read_claim(text, suit, letters, line)
        side, cards = roster.side(name), claim.point_cards
        if side in draft.claims:
            raise _second_line(keyword, side, line)
        draft.claims[side] = claim
    else:
        with _strangers_first(roster, name):
            number = read_number(text, keyword, line)
        side = roster.side(name)
        numbers = draft.wips if keyword == "wips" else draft.points
        if side in numbers:
            raise _second_line(keyword, side, line)
        if number is None and keyword == "wips":
            raise unreadable(phrase("“{text}” is not a number, such as 2.", text=text))
        numbers[side] = number
        return
    draft.mention(cards, line)
    if rest:
        _give_rest(draft, side)


@contextmanager
def _strangers_first(roster: Roster, name: str) -> Iterator[None]:
    """A name that is not at the table is a graver fault than the numbers beside it."""
    try:
        yield
    except LineError as error:
        if error.code is Code.IMPOSSIBLE_COUNT:
            roster.side(name)
        raise


def _give_rest(draft: Draft, side: int) -> None:
    if draft.rest is not None and draft.rest != side:
        message = phrase(
            "{first} and {second} both have the rest, but only one side can.",
            first=SideName(draft.rest),
            second=SideName(side),
        )
        raise LineError(Code.IMPOSSIBLE_COUNT, message)
    draft.rest = side


def _second_line(keyword: str, side: int, line: int) -> LineError:
    message = phrase(
        "Line {line} is a second “{keyword}” line for {side}. Keep one, or start a new manche "
        "with “manche”.",
        line=line,
        keyword=Keyword(keyword),
        side=SideName(side),
    )
    return LineError(Code.IMPOSSIBLE_COUNT, message)
