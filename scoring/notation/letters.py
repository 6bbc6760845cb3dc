"""Card letters. V, C and K differ by language, so all the letters of a match are read together."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from scoring.cards import FULL_PACK, JACK, KING, QUEEN, Suit
from scoring.notation.faults import LineError
from scoring.phrases import AnyOf, Sentences, phrase
from scoring.problems import Code, Problem

_T = TypeVar("_T")
_S, _H, _D, _C = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS
_PICTURES = {
    row: dict(zip(letters, (JACK, QUEEN, KING), strict=True))
    for row, letters in {"en": "jqk", "fr": "vdr", "nl": "bvh", "flemish": "vdr"}.items()
}
_SUITS = {
    "en": {"s": _S, "h": _H, "d": _D, "c": _C},
    "fr": {"p": _S, "c": _H, "co": _H, "k": _D, "ca": _D, "t": _C},
    "nl": {"s": _S, "h": _H, "r": _D, "k": _C},
    "flemish": {"s": _S, "h": _H, "r": _D, "k": _C},
}
PICTURE_LETTERS = {letter for row in _PICTURES.values() for letter in row}
SUIT_LETTERS = {letter for row in _SUITS.values() for letter in row}
_NUMERALS = {str(card): card for card in FULL_PACK if not card.is_picture}
_ENGLISH = {str(card): card for card in FULL_PACK}
_PICTURE_NAMES = {JACK: phrase("a jack"), QUEEN: phrase("a queen"), KING: phrase("a king")}


class Alphabet(Generic[_T]):
    """The letters for pictures or those for suits, and the rows that fit all those used so far."""

    def __init__(self, rows: Mapping[str, Mapping[str, _T]], stated: str | None) -> None:
        self.rows = rows
        self.stated = stated
        self.fitting = [stated] if stated else list(rows)
        self.first_use: dict[str, int] = {}
        self.meanings: dict[str, _T] = {}
        self.clash: str | None = None

    def read(self, letter: str, line: int) -> _T:
        """The letter's meaning, which is provisional until `settle`."""
        if letter not in self.meanings:
            self._meet(letter, line)
        return self.meanings[letter]

    def settle(self, preferred: str | None) -> bool:
        """Give each letter its final meaning. True if some letter had been misread."""
        if preferred in self.fitting:
            self.fitting = [preferred]
        if self.clash:
            return False
        final = {letter: self.rows[self.fitting[0]][letter] for letter in self.meanings}
        misread, self.meanings = final != self.meanings, final
        return misread

    def doubtful(self) -> list[str]:
        rows = list(self.rows) if self.clash else self.fitting
        return [letter for letter in self.meanings if len(self._readings(letter, rows)) > 1]

    def problem(self) -> Problem | None:
        if self.clash:
            letter, rows = self.clash, list(self.rows)
            earlier = list(self.first_use)[: list(self.first_use).index(letter)]
            cause = phrase(
                "No language has the card letter {letter} as well as {others}.",
                letter=letter.title(),
                others=tuple(other.title() for other in earlier),
            )
        elif doubtful := self.doubtful():
            letter, rows = doubtful[0], self.fitting
            readings = self._readings(letter, rows)
            cause = phrase(
                "The card letter {letter} can mean {readings}.",
                letter=letter.title(),
                readings=AnyOf(tuple(map(_name, readings))),
            )
        else:
            return None
        cure = phrase(
            "Add the header {headers}, and keep to its letters.",
            headers=AnyOf(tuple(f"“letters: {row}”" for row in rows)),
        )
        return Problem(Code.AMBIGUOUS_CARD, Sentences((cause, cure)), line=self.first_use[letter])

    def _meet(self, letter: str, line: int) -> None:
        fitting = [row for row in self.fitting if letter in self.rows[row]]
        if not fitting and self.stated:
            message = phrase(
                "With “letters: {row}”, {letter} is not one of the letters {letters}.",
                row=self.stated,
                letter=letter.title(),
                letters=tuple(known.title() for known in self.rows[self.stated]),
            )
            raise LineError(Code.UNKNOWN_CARD, message)
        if not fitting and not self.clash:
            self.clash = letter
        self.fitting = fitting
        self.first_use[letter] = line
        self.meanings[letter] = self._readings(letter, fitting or list(self.rows))[0]

    def _readings(self, letter: str, rows: list[str]) -> list[_T]:
        found = (self.rows[row][letter] for row in rows if letter in self.rows[row])
        return list(dict.fromkeys(found))


class Letters:
    """The letters of one match. `clean` has the spellings that can teach it nothing new."""

    def __init__(self, stated: str | None = None) -> None:
        self.pictures = Alphabet(_PICTURES, stated)
        self.suits = Alphabet(_SUITS, stated)
        self.clean = _NUMERALS

    def picture(self, letter: str, line: int) -> int:
        rank = self.pictures.read(letter, line)
        if letter in _PICTURES["en"]:
            self.clean = _ENGLISH
        return rank

    def settle(self, preferred: str | None = None) -> bool:
        """True if the match must be read again, now that its letters are known."""
        return self.pictures.settle(preferred) | self.suits.settle(preferred)

    def problems(self) -> list[Problem]:
        return [found for found in (self.pictures.problem(), self.suits.problem()) if found]

    def first_doubt(self) -> int | None:
        """The first line with a card that may have been misread."""
        return min(
            (
                alphabet.first_use[letter]
                for alphabet in (self.pictures, self.suits)
                for letter in (*alphabet.doubtful(), alphabet.clash)
                if letter
            ),
            default=None,
        )


def _name(meaning: object) -> object:
    return _PICTURE_NAMES[meaning] if isinstance(meaning, int) else meaning
