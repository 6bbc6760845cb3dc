"""The names at a table: lists of them, and who is meant by one."""

import re
import unicodedata
from collections.abc import Sequence

from scoring.names import fold, tidy
from scoring.notation import words
from scoring.notation.faults import LineError, excerpt
from scoring.notation.quoting import mask, quote, split, unquote
from scoring.phrases import AnyOf, phrase
from scoring.problems import Code
from scoring.seating import Seating

_WORD = "|".join(words.AND)
_COMMA = re.compile("[,;]")
_AND = re.compile(rf"(?<=\s)(?:{_WORD})(?=\s)", re.IGNORECASE)
_LAST_AND = re.compile(rf"(?:{_WORD}|{_WORD.upper()})\s+")
_PLUS = re.compile("[+&]")
_ANY_JOIN = re.compile(f"[,;+&]|{_AND.pattern}", re.IGNORECASE)
_UNSAFE = re.compile(rf'["#,;:+&]|\b(?:{_WORD})(?:\s|$)|\.$', re.IGNORECASE)


def split_names(text: str) -> list[str]:
    """The names of `Anne, Bruno and Chloé`, each as it was typed."""
    return [name for part in _between_commas(text) for name in split(part, _AND)]


def split_teams(text: str) -> list[list[str]]:
    """An `and` joins partners, unless they are joined by `+` or `&`: then it parts the teams."""
    teams = []
    for part in _between_commas(text):
        if _PLUS.search(mask(part)):
            teams += [split(team, _PLUS) for team in split(part, _AND)]
        else:
            teams.append(split(part, _AND))
    return teams


def read_name(typed: str) -> str:
    quoted = unquote(typed)
    return tidy(typed if quoted is None else quoted)


def write_name(name: str) -> str:
    return quote(name) if _UNSAFE.search(name) or not name.isprintable() else name


def with_accents(name: str) -> str:
    """A name without its case, which still tells Zoé from Zoë."""
    return unicodedata.normalize("NFC", name.casefold()).replace("’", "'")


class Roster:
    def __init__(self, players: Sequence[str], seating: Seating) -> None:
        self.players = players
        self.seating = seating
        self.spellings = {name: seat for seat, name in enumerate(players) if '"' not in name}

    def find(self, typed: str) -> int | None:
        """The seat of the one player whom this spelling picks out."""
        if typed in self.spellings:
            return self.spellings[typed]
        seats = self._candidates(read_name(typed.strip()))
        if len(seats) != 1:
            return None
        self.spellings[typed] = seats[0]
        return seats[0]

    def seat(self, typed: str) -> int:
        seat = self.find(typed)
        if seat is None:
            raise self._stranger(typed)
        return seat

    def side(self, typed: str) -> int:
        """The side named by one of its players, or by several."""
        names = split(typed, _ANY_JOIN)
        seats = [seat for seat in map(self.find, names) if seat is not None]
        if not seats or len(seats) < len(names):
            whole = self.find(typed)
            seats = [*map(self.seat, names or [typed])] if whole is None else [whole]
        sides = {self.seating.side_of(seat) for seat in seats}
        if len(sides) > 1:
            message = phrase(
                "{players} are not partners. Give each side its own line.",
                players=tuple(self.players[seat] for seat in seats),
            )
            raise LineError(Code.UNKNOWN_PLAYER, message)
        return sides.pop()

    def _candidates(self, name: str) -> list[int]:
        for key in (str, with_accents, fold, _without_stops):
            wanted = key(name)
            if seats := [seat for seat, known in enumerate(self.players) if key(known) == wanted]:
                return seats
        return []

    def _stranger(self, typed: str) -> LineError:
        name = read_name(typed.strip())
        if seats := self._candidates(name):
            message = phrase(
                "“{name}” could be {players}. Spell the name as in the list of players.",
                name=excerpt(name),
                players=AnyOf(tuple(self.players[seat] for seat in seats)),
            )
        else:
            message = phrase(
                "“{name}” is not at this table. The players are {players}.",
                name=excerpt(name),
                players=tuple(self.players),
            )
        return LineError(Code.UNKNOWN_PLAYER, message)


def _between_commas(text: str) -> list[str]:
    parts = split(text, _COMMA)
    if len(parts) > 1 and (joiner := _LAST_AND.match(parts[-1])):
        parts[-1] = parts[-1][joiner.end() :]
    return parts


def _without_stops(name: str) -> str:
    """The stop of "Zoë V." is lost when that name ends a line."""
    return fold(name).rstrip(". ")
