"""Reads what follows the colon of a `table`, `pile`, `count`, `wips` or `points` line."""

import re
from typing import Any

from scoring.cards import Card, Suit
from scoring.entries import Claim
from scoring.names import fold
from scoring.notation import words
from scoring.notation.faults import LineError, excerpt, unreadable
from scoring.notation.letters import Letters
from scoring.notation.tokens import card_of, number_of, scan, stray, unknown_card
from scoring.phrases import phrase
from scoring.problems import Code

_FIGURE = re.compile(r"([-+\u2212\u2013]?[0-9]*+(?:[.,\u2044][0-9]++)?) ?([a-z]*)")
_WHOLE = re.compile(r"\+?0*([0-9]{1,9})(?:[.,]0+)?")


def read_cards(
    text: str, letters: Letters, line: int, *, or_rest: bool = False
) -> tuple[tuple[Card, ...], bool]:
    """The cards of a list, and whether it says `rest`."""
    try:
        return tuple([letters.clean[word] for word in text.split()]), False
    except KeyError:
        tokens = [token for token in scan(text) if token[0] != "+"]
    for token in tokens:
        if token.lastgroup != "card" and not (or_rest and token.lastgroup == "rest"):
            raise unknown_card(token)
    cards = tuple(card_of(token, letters, line) for token in tokens if token.lastgroup == "card")
    return cards, len(cards) < len(tokens)


def read_claim(text: str, suit: Suit, letters: Letters, line: int) -> tuple[Claim, bool]:
    """One side's count, and whether it says `rest`."""
    said: dict[str, Any] = {}
    cards, rest = [], False
    tokens = scan(text, counting=True)
    for token in tokens:
        if token.lastgroup == "card":
            cards.append(card_of(token, letters, line))
        elif token.lastgroup == "rest":
            rest = True
        elif token.lastgroup == "most":
            said["most_" + _counted(token["most_of"], suit)] = True
        elif token.lastgroup == "quantity":
            counted = _counted(token["amount_of"], suit)
            if counted in said:
                twice = phrase(
                    "Line {line} counts the same thing twice: keep “{text}” or the other number.",
                    line=line,
                    text=token[0],
                )
                raise LineError(Code.IMPOSSIBLE_COUNT, twice)
            said[counted] = number_of(token["amount"])
        elif token[0] != "+":
            raise stray(
                token,
                tokens,
                phrase(
                    "“{text}” has no place in a count, whose items are like 30 cards, 5 {suit}, "
                    "most cards, most {suit}, 10♦ and rest.",
                    text=excerpt(token[0]),
                    suit=suit,
                ),
            )
    return Claim(point_cards=tuple(cards), **said), rest


def read_number(text: str, keyword: str, line: int) -> int | None:
    """The number of a `wips` or `points` line, which may repeat its keyword: `7 points`."""
    plain = fold(text)
    if not plain or plain in words.NUMBERS:
        return words.NUMBERS.get(plain)
    found = _FIGURE.fullmatch(plain)
    unit_fits = found and (not found[2] or words.ENTRIES.get(found[2]) == keyword)
    if not found or not unit_fits or not found[1][-1:].isdigit():
        raise unreadable(phrase("“{text}” is not a number, such as 2.", text=excerpt(text)))
    if whole := _WHOLE.fullmatch(found[1]):
        return int(whole[1])
    message = phrase(
        "Line {line} has {text}, but wips and points are small whole numbers, 0 or more.",
        line=line,
        text=excerpt(text),
    )
    raise LineError(Code.IMPOSSIBLE_COUNT, message)


def _counted(word: str, suit: Suit) -> str:
    if word in words.CARDS:
        return "cards"
    if words.SUITS[word] is not suit:
        raise unreadable(
            phrase(
                "This match counts {suit}, not {other}. A number before a suit's name is a "
                "quantity; a card is written like 10♦.",
                suit=suit,
                other=words.SUITS[word],
            )
        )
    return "suit"
