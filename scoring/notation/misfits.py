"""What to say about a line that fits nowhere, or not where it stands."""

from difflib import get_close_matches

from scoring.entries import Way
from scoring.keywords import Keyword
from scoring.names import fold
from scoring.notation import words
from scoring.notation.faults import LineError, excerpt, unreadable
from scoring.notation.headers import split_header
from scoring.notation.moves import is_move
from scoring.notation.statements import split_colon
from scoring.phrases import Phrase, Sentences, phrase

_KEYWORDS = (*words.HEADERS, *words.ENTRIES, *words.TABLE, *words.MANCHE)
_LONGEST = max(map(len, _KEYWORDS))


def misfit(text: str, way: Way | None) -> LineError:
    name, rest = split_colon(text)
    word = fold(text.replace(":", " ")).partition(" ")[0]
    if (
        name is not None
        and fold(name) in words.ENTRIES
        and rest[:1].isdigit()
        and not is_move(rest)
    ):
        return _cannot_read(text, _needs_name(word))
    if header := split_header(text):
        return unreadable(
            phrase(
                "“{header}” is a header, and those come before the first manche. Move it up, or "
                "start a new match with a line of three dashes.",
                header=Keyword(header[0]),
            )
        )
    if is_move(rest):
        return unreadable(
            phrase("This manche is not a log of moves. Start a new one with “manche”.")
            if way
            else phrase("Before any move, give the opening cards, as in “table: 5♣ K♦ 2♠ 9♥”.")
        )
    return _cannot_read(text, _hint(word, has_colon=name is not None))


def _hint(word: str, *, has_colon: bool) -> Phrase:
    if word in words.ENTRIES:
        return _needs_name(word)
    if word in _KEYWORDS and word not in words.MANCHE and not has_colon:
        return phrase("Put a colon after “{keyword}”.", keyword=word)
    is_near = 3 < len(word) <= _LONGEST + 2 and word not in _KEYWORDS
    if is_near and (close := get_close_matches(word, _KEYWORDS, 1, 0.8)):
        return phrase("Did you mean “{keyword}”?", keyword=close[0])
    return phrase("If it is a remark, put # before it.")


def _needs_name(keyword: str) -> Phrase:
    return phrase("Put a name and a colon after “{keyword}”.", keyword=keyword)


def _cannot_read(text: str, hint: Phrase) -> LineError:
    return unreadable(Sentences((phrase("“{text}” cannot be read.", text=excerpt(text)), hint)))
