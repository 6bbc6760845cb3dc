"""Cuts what follows a colon, or a bare move, into cards, signs and numbers, from left to right."""

import re
from collections.abc import Iterable
from functools import cache

from scoring.cards import ACE, SUIT_SYMBOLS, Card
from scoring.names import fold
from scoring.notation import words
from scoring.notation.faults import LineError, excerpt, unreadable
from scoring.notation.letters import PICTURE_LETTERS, SUIT_LETTERS, Letters
from scoring.phrases import Phrase, phrase
from scoring.problems import Code

Token = re.Match[str]
"""Its `lastgroup` is its kind: card, takes, on, total, rest, most, quantity or junk."""

_OTHER_SIGNS = tuple(zip("♤♡❤❥♢◆◇♧×✕✖*", "♠♥♥♥♦♦♦♣xxxx", strict=True))
_HAS_OTHER_SIGN = re.compile(f"[{''.join(sign for sign, _ in _OTHER_SIGNS)}]")
_NUMERALS = {str(rank): rank for rank in range(1, 11)} | {"a": ACE, "t": 10}
_RANKS = _NUMERALS | words.RANKS
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | words.SUITS
_DIGITS = 9


def _any(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(spellings, key=lambda word: (-len(word), word)))})"


# Only an x may touch the end of a card, and the x of "carreaux7♦" is one.
_END = "(?![a-wyz0-9])"
_SUIT_WORD = _any(words.SUITS).replace("carreaux", "carreaux(?![a-wyz0-9♠♥♦♣])")
_SUIT = f"(?:[♠♥♦♣]|{_SUIT_WORD}{_END})"
# "Club 7" is a title, not a card.
_FIRST_SUIT = _any(words.SUITS.keys() - {"club"})
_SHORT_RANK = _any([*_NUMERALS, *PICTURE_LETTERS])
_RANK = _any([*_RANKS, *PICTURE_LETTERS])
_NUMBER = f"(?:[0-9]{{1,{_DIGITS}}}+(?![0-9])|{_any(words.NUMBERS)}(?![a-z]))"
_OF = "(?: (?:of|de|van) ?| ?)"
_CARD_LIKE = re.compile(
    rf"[♠♥♦♣] ?\w*|\w++{_OF}{_SUIT}\w*|{_FIRST_SUIT}(?: \w+|[0-9]+)|{_RANK} (?:of|de) \w+"
)
_SHORT_CARD_LIKE = re.compile(rf"[0-9]{{1,2}}[a-z]{{0,2}}|{_SHORT_RANK}.?|.{_any(SUIT_LETTERS)}")


@cache
def _scanner(*, counting: bool, as_is_a_word: bool) -> re.Pattern[str]:
    rank = _RANK if as_is_a_word else _RANK.replace("|as|", "|as(?= de | of )|")
    counted = f"(?:{_any(words.CARDS)}|{_any(words.SUITS)})(?![a-z])"
    kinds = {
        "most": f"{_any(words.MOST)} (?P<most_of>{counted})",
        "quantity": f"(?P<amount>{_NUMBER}) ?(?P<amount_of>{counted})",
        "card": f"(?P<rank1>{rank}){_OF}(?P<suit1>{_SUIT})"
        f"|(?P<suit2>[♠♥♦♣]|{_FIRST_SUIT}) ?(?P<rank2>{_RANK})(?:{_END}|(?<=[0-9])(?![0-9]))"
        f"|(?P<rank3>{_SHORT_RANK}) ?(?P<suit3>{_any(SUIT_LETTERS)}){_END}",
        "takes": f"x|{_any(words.TAKES)}(?![a-z])",
        "on": rf"\+|{_any(words.ON)}(?![a-z])",
        "total": f"(?:=|{_any(words.FOR)}) ?(?P<announced>{_NUMBER})(?! ?[♠♥♦♣])",
        "rest": f"{_any(words.REST)}(?![a-z])",
        "junk": "[^ ,;&+][^ ,;&+=]*",
    }
    if not counting:
        del kinds["most"], kinds["quantity"]
    tokens = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
    return re.compile(f"(?:[ ,;&]|{_any(words.AND)}(?![a-z]))++|{tokens}")


def scan(text: str, *, counting: bool = False) -> list[Token]:
    """In a count, a number straight before a suit's word is a quantity and not a card."""
    plain = fold(text)
    if _HAS_OTHER_SIGN.search(plain):
        for sign, usual in _OTHER_SIGNS:
            plain = plain.replace(sign, usual)
    tokens = _tokens(plain, counting=counting, as_is_a_word=True)
    # "as ♥" is a French ace of hearts, but in "AS ♥7" it is the ace of spades.
    if "as" in plain and _junk(tokens):
        return min(tokens, _tokens(plain, counting=counting, as_is_a_word=False), key=_junk)
    return tokens


def card_of(token: Token, letters: Letters, line: int) -> Card:
    first, second, third = token.group("rank1", "rank2", "rank3")
    spelt = first or second or third
    rank = _RANKS.get(spelt) or letters.picture(spelt, line)
    if third:
        return Card(rank, letters.suits.read(token["suit3"], line))
    return Card(rank, _SUITS[token["suit1"] or token["suit2"]])


def number_of(spelt: str) -> int:
    return words.NUMBERS.get(spelt) or int(spelt)


def stray(token: Token, tokens: list[Token], otherwise: Phrase) -> LineError:
    """The fault of a token out of place: an unknown card if it looks like one, else unreadable."""
    if token.lastgroup != "junk":
        return unreadable(otherwise)
    is_prose = _junk(tokens) > 1
    if _CARD_LIKE.match(token.string, token.start()) or (
        not is_prose and _SHORT_CARD_LIKE.fullmatch(token[0])
    ):
        return unknown_card(token)
    return unreadable(otherwise)


def unknown_card(token: Token) -> LineError:
    spelt = (_CARD_LIKE.match(token.string, token.start()) or token)[0]
    message = phrase(
        "“{text}” is not a card. Write one as 7♥, 7H or 7 of hearts.",
        text=excerpt(spelt.upper() if len(spelt) <= 4 else spelt),
    )
    return LineError(Code.UNKNOWN_CARD, message)


def _tokens(plain: str, *, counting: bool, as_is_a_word: bool) -> list[Token]:
    scanner = _scanner(counting=counting, as_is_a_word=as_is_a_word)
    return [token for token in scanner.finditer(plain) if token.lastgroup]


def _junk(tokens: list[Token]) -> int:
    return sum(token.lastgroup == "junk" for token in tokens)
