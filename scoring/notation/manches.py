"""Reads the lines that follow a match's headers into drafts of its manches."""

from dataclasses import replace

from scoring import limits
from scoring.entries import Move, Way
from scoring.keywords import Keyword
from scoring.notation.drafts import Draft
from scoring.notation.faults import LineError, bad_header, unreadable
from scoring.notation.headers import split_header
from scoring.notation.holdings import read_cards
from scoring.notation.letters import Letters
from scoring.notation.lines import require_short, without_stop
from scoring.notation.misfits import misfit
from scoring.notation.moves import clean_move, is_move, read_move, without_label
from scoring.notation.roster import Roster
from scoring.notation.statements import Statement, read_statement, split_colon
from scoring.notation.tallies import add_tally, keep_to_one_way
from scoring.notation.totals import beside_manches
from scoring.phrases import phrase
from scoring.problems import Code, Problem
from scoring.rules import Rules
from scoring.seating import OPENING_CARDS


class MancheReader:
    def __init__(self, roster: Roster, rules: Rules, letters: Letters, dealer: int) -> None:
        self.roster = roster
        self.rules = rules
        self.letters = letters
        self.first_dealer = dealer
        self.drafts: list[Draft] = []
        self.problems: list[Problem] = []
        self.log: Draft | None = None
        self._has_met_a_total = False

    def read(self, line: int, text: str) -> None:
        if (log := self.log) and len(text) <= limits.LINE:
            name, colon, rest = text.rpartition(":")
            seat = self.roster.spellings.get(name) if colon else None
            if (seat is not None or not colon) and (move := clean_move(rest, self.letters.clean)):
                _play(log, move, seat, line)
                return
        try:
            require_short(text)
            self._read(line, text)
        except LineError as error:
            draft = self._draft(line)
            draft.distrust_after(line)
            place = draft.line if error.code is Code.IMPOSSIBLE_COUNT else line
            self.problems.append(replace(error.at(place), manche=len(self.drafts) - 1))

    def start(self, line: int) -> Draft:
        seating = self.roster.seating
        dealer = seating.left_of(self.drafts[-1].dealer) if self.drafts else self.first_dealer
        self.drafts.append(Draft(line, dealer, len(seating.sides)))
        self.log = None
        return self.drafts[-1]

    def _draft(self, line: int) -> Draft:
        return self.drafts[-1] if self.drafts else self.start(line)

    def _read(self, line: int, text: str) -> None:
        name, rest = split_colon(text)
        seat = self._mover(name) if self.log and name and without_stop(rest) else None
        if self.log and seat is not None:
            _play(self.log, read_move(rest, self.letters, line), seat, line)
        elif statement := read_statement(text):
            self._state(line, statement)
        elif (header := split_header(text)) and header[0] == "dealer":
            self._deal(line, header[1])
        elif self.log and name is None:
            _play(self.log, read_move(without_label(text), self.letters, line), None, line)
        elif self.log and name is not None and not header:
            self._play_stranger(self.log, line, without_label(name), rest)
        else:
            draft = self._draft(line)
            if not header and not draft.way and is_move(rest):
                # The table is missing, which is worth saying once and not at every move.
                self.log = draft
            raise misfit(text, draft.way)

    def _mover(self, name: str) -> int | None:
        spellings, bare = self.roster.spellings, without_label(name)
        if name not in spellings and bare in spellings:
            return spellings[bare]
        seat = self.roster.find(name)
        return self.roster.find(bare) if seat is None and bare != name else seat

    def _play_stranger(self, log: Draft, line: int, name: str, text: str) -> None:
        """The move is kept, since a card that is not in the pack is the graver fault."""
        _play(log, read_move(text, self.letters, line), None, line)
        if name and not name.isdigit():
            self.roster.seat(name)

    def _state(self, line: int, statement: Statement) -> None:
        if statement.keyword == "manche":
            self.start(line)
        elif statement.keyword == "table":
            self._lay_table(self._draft(line), line, statement.text)
        elif statement.keyword == "total":
            if not self._has_met_a_total:
                self.problems.append(beside_manches(line))
            self._has_met_a_total = True
        else:
            add_tally(
                self._draft(line),
                *statement,
                line=line,
                roster=self.roster,
                letters=self.letters,
                suit=self.rules.suit,
            )

    def _lay_table(self, draft: Draft, line: int, text: str) -> None:
        if draft.way is Way.MOVES:
            raise unreadable(
                phrase("This manche has its table already. Start a new one with “manche”.")
            )
        self.log = draft
        keep_to_one_way(draft, "table")
        draft.table_line = line
        draft.table, _ = read_cards(text, self.letters, line)
        if not draft.table:
            message = phrase(
                "Name the {count} cards that were dealt to the table.", count=OPENING_CARDS
            )
            raise LineError(Code.BAD_TABLE, message)

    def _deal(self, line: int, name: str) -> None:
        draft = self._draft(line)
        if draft.way or draft.wips:
            raise unreadable(phrase("The dealer comes straight after the line “manche”."))
        if draft.dealer_line:
            raise bad_header(
                phrase(
                    "“{header}” was given on line {line} already. Keep one of the two.",
                    header=Keyword("dealer"),
                    line=draft.dealer_line,
                )
            )
        draft.dealer_line = line
        draft.dealer = self.roster.seat(without_stop(name))


def _play(log: Draft, move: Move, seat: int | None, line: int) -> None:
    log.moves.append(move)
    log.move_lines.append(line)
    log.named.append(seat)
