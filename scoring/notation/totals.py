"""Reads the `total` lines of a match that is known by nothing else."""

from collections.abc import Mapping
from dataclasses import replace

from scoring.entries import Record
from scoring.keywords import Keyword
from scoring.matches import judge_match
from scoring.names import fold
from scoring.notation import words
from scoring.notation.faults import LineError
from scoring.notation.roster import Roster
from scoring.notation.statements import Statement
from scoring.phrases import Sentences, SideName, phrase
from scoring.problems import Code, Problem
from scoring.scores import Outcome
from scoring.totals import BOTH, BY_WINS, IN_PLAY, out_of_range, total_in

_KEYWORD = Keyword("total")
_UNITS = [word for word, keyword in words.ENTRIES.items() if keyword == "points"]


def beside_manches(line: int) -> Problem:
    advice = phrase("Remove the “{keyword}” lines, or the manches.", keyword=_KEYWORD)
    return Problem(Code.UNREADABLE_LINE, Sentences((BOTH.message, advice)), line=line)


class TotalsReader:
    """`lines` holds the match's `total` lines by their numbers, and at least one."""

    def __init__(self, lines: Mapping[int, Statement], roster: Roster) -> None:
        self.problems: list[Problem] = []
        self._first = min(lines)
        self._lines: dict[int, int] = {}
        self._totals: dict[int, int] = {}
        for line, statement in lines.items():
            try:
                self._read(line, roster.side(statement.name), statement.text)
            except LineError as error:
                self.problems.append(error.at(line))
        # A name that was not understood is probably that of the side which seems to be missing.
        if not any(problem.code is Code.UNKNOWN_PLAYER for problem in self.problems):
            sides = range(len(roster.seating.sides))
            self.problems += [self._missing(side) for side in sides if side not in self._lines]

    def judge(self, record: Record, headers: Mapping[str, int]) -> tuple[Record, Outcome]:
        """Only without `problems`, to which it adds the judge's. `headers` holds their lines."""
        record = replace(record, totals=tuple(total for _, total in sorted(self._totals.items())))
        outcome = judge_match(record)
        self.problems += [replace(p, line=self._line_of(p, headers)) for p in outcome.problems]
        return record, outcome

    def _read(self, line: int, side: int, text: str) -> None:
        if side in self._lines:
            message = phrase(
                "The total of {side} was given on line {line} already. Keep one of the two.",
                side=SideName(side),
                line=self._lines[side],
            )
            raise LineError(Code.IMPOSSIBLE_COUNT, message)
        self._lines[side] = line
        plain = fold(text)
        figure = min((plain.removesuffix(unit) for unit in _UNITS), key=len).strip()
        total = words.NUMBERS.get(figure) or total_in(figure)
        if total is None:
            raise LineError(Code.IMPOSSIBLE_COUNT, out_of_range(side).message)
        self._totals[side] = total

    def _missing(self, side: int) -> Problem:
        message = phrase("There is no total for {side}. Give 0 for none.", side=SideName(side))
        return Problem(Code.IMPOSSIBLE_COUNT, message, line=self._first)

    def _line_of(self, problem: Problem, headers: Mapping[str, int]) -> int:
        if problem in (BY_WINS, IN_PLAY):
            return headers["ends" if problem == BY_WINS else "status"]
        return self._first if problem.side is None else self._lines[problem.side]
