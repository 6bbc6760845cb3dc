"""A match's headers and totals, gathered in any order and then read together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from scoring.entries import Record
from scoring.keywords import Keyword
from scoring.notation import header_values as values
from scoring.notation import words
from scoring.notation.dates import read_date
from scoring.notation.faults import LineError, bad_header
from scoring.notation.lines import without_stop
from scoring.notation.quoting import mask, unquote
from scoring.notation.roster import Roster, split_names
from scoring.notation.seats import read_players, read_teams
from scoring.notation.statements import Statement
from scoring.phrases import phrase
from scoring.problems import Code, Problem
from scoring.rules import CLASSIC, OPEN, PRESETS, SETTINGS, Rules
from scoring.seating import MIN_PLAYERS, Seating

_T = TypeVar("_T")
_NEEDED_TO_JUDGE = frozenset({"players", "teams", "dealer", "rules", "letters", *SETTINGS})


def split_header(text: str) -> tuple[str, str] | None:
    """The English keyword and the value, if this line is a header."""
    head, colon, value = text.partition(":")
    if not colon:
        return None
    name = words.HEADERS.get(head) or words.HEADERS.get(values.keyword(head))
    return (name, value.strip()) if name else None


@dataclass(frozen=True, slots=True)
class Heading:
    """What the headers say. Unless `sound`, it holds stand-ins that no manche can be judged by."""

    record: Record
    roster: Roster
    dealer: int
    letters: str | None
    sound: bool


class Headers:
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.problems: list[Problem] = []
        self.totals: dict[int, Statement] = {}
        self._texts: dict[str, str] = {}
        self._note: list[str] = []
        self._in_quoted_note = False
        self._failed: set[str] = set()

    def take(self, line: int, text: str) -> bool:
        """Keep the line if it is a header, or goes on with a note."""
        if self._in_quoted_note and unquote(without_stop(text)) is not None:
            self._note.append(text)
            return True
        self._in_quoted_note = False
        header = split_header(text)
        if header:
            self.add(line, *header)
        return header is not None

    def add(self, line: int, name: str, text: str) -> None:
        if name in self.lines:
            raise bad_header(
                phrase(
                    "“{header}” was given on line {line} already. Keep one of the two.",
                    header=Keyword(name),
                    line=self.lines[name],
                )
            )
        self.lines[name], self._texts[name] = line, text
        if name == "note":
            self._note.append(text)
            self._in_quoted_note = text.startswith('"') and not mask(text).startswith('"')

    def read(self, first_line: int, name_key: Callable[[str], str]) -> Heading:
        if "players" not in self.lines:
            message = phrase("A match begins with its players, as in “players: Anne, Bruno”.")
            self.problems.append(Problem(Code.BAD_HEADER, message, line=first_line))
        nobody: tuple[str, ...] = ()
        players = self._value("players", partial(read_players, key=name_key), nobody)
        roster = Roster(players, Seating.singles(len(players) or MIN_PLAYERS))
        dealer = roster.seating.players - 1
        guests: tuple[int, ...] = ()
        retired: tuple[int, ...] = ()
        if players:
            roster.seating = self._value("teams", lambda t: read_teams(t, roster), roster.seating)
            dealer = self._value("dealer", roster.seat, dealer)
            guests = self._value("guests", partial(_seats, roster), guests)
            retired = self._value("retired", partial(_seats, roster), retired)
        record = Record(
            players,
            roster.seating,
            rules=self._rules(),
            end=self._value("ends", values.read_end, OPEN),
            status=self._choice("status", words.STATUSES),
            played=self._value("date", read_date, None),
            title=self._value("title", lambda _: values.read_title(self._texts["title"]), ""),
            note=self._value("note", lambda _: values.read_note(self._note), ""),
            id=self._value("id", values.read_id, None),
            guests=guests,
            retired=retired,
        )
        letters = self._choice("letters", words.LETTERS)
        sound = bool(players) and not self._failed & _NEEDED_TO_JUDGE
        return Heading(record, roster, dealer, letters, sound)

    def _rules(self) -> Rules:
        preset = PRESETS[self._choice("rules", words.PRESETS) or CLASSIC.preset]
        changes = {
            name: word
            for name in SETTINGS
            if name in self.lines
            and (word := self._value(name, partial(values.read_setting, name), ""))
        }
        return preset.changed(changes) if changes else preset

    def _choice(self, name: str, choices: dict[str, _T]) -> _T | None:
        return self._value(name, partial(values.read_choice, name, choices), None)

    def _value(self, name: str, read: Callable[[str], _T], default: _T) -> _T:
        if name not in self.lines:
            return default
        try:
            return read(without_stop(self._texts[name]))
        except LineError as error:
            self.problems.append(error.at(self.lines[name]))
            self._failed.add(name)
            return default


def _seats(roster: Roster, text: str) -> tuple[int, ...]:
    return tuple(map(roster.seat, split_names(text)))
