"""Gathers a sheet's problems, each with its place."""

from dataclasses import dataclass, field, replace

from games.transfer.sheets.room import Room
from scoring import limits
from scoring.phrases import Phrase, Sentences, counted, phrase
from scoring.problems import Code, Problem, Severity

_SHOWN = 40


class UnreadableError(Exception):
    """The file cannot be read any further."""

    def __init__(self, message: Phrase, line: int = 1, code: Code = Code.BAD_SHEET) -> None:
        super().__init__(message.text)
        self.problem = Problem(code, message, line=line)


def shown(text: str) -> str:
    """A cell as a message quotes it: on one line, and short."""
    plain = "".join(c if c.isprintable() else " " for c in text[:_SHOWN])
    return plain + "…" if len(text) > _SHOWN else plain


@dataclass(slots=True)
class _Pile:
    kept: list[tuple[int, Problem]] = field(default_factory=list)
    count: int = 0


@dataclass(frozen=True, slots=True)
class Report:
    """Errors, guesses and the judge's warnings are piled apart, so no flood hides a graver one."""

    worksheet: str = ""
    position: int = 0
    room: Room = field(default_factory=Room)
    _advice: _Pile = field(default_factory=_Pile)
    _errors: _Pile = field(default_factory=_Pile)
    _guesses: _Pile = field(default_factory=_Pile)
    _warnings: _Pile = field(default_factory=_Pile)

    def within(self, worksheet: str, position: int) -> "Report":
        """The same report, naming this worksheet in what is added through it."""
        return replace(self, worksheet=worksheet, position=position)

    @property
    def errors(self) -> int:
        return self._errors.count

    def error(self, line: int, column: str, message: Phrase) -> None:
        self.add(Problem(Code.BAD_SHEET, message, line=line), column)

    def too_large(self, line: int, column: str, message: Phrase) -> None:
        self.add(Problem(Code.TOO_LARGE, message, line=line), column)

    def guess(self, line: int, column: str, message: Phrase) -> None:
        self.add(Problem(Code.SHEET_GUESS, message, Severity.WARNING, line), column)

    def advise(self, line: int, message: Phrase) -> None:
        """A guess that may explain a flood of errors, so the first of these is always listed."""
        if self._advice.count:
            self.guess(line, "", message)
        else:
            self._pile_up(self._advice, Problem(Code.SHEET_GUESS, message, Severity.WARNING, line))

    def add(self, problem: Problem, column: str = "") -> None:
        warnings = self._guesses if problem.code is Code.SHEET_GUESS else self._warnings
        self._pile_up(self._errors if problem.is_error else warnings, problem, column)

    def _pile_up(self, pile: _Pile, problem: Problem, column: str = "") -> None:
        pile.count += 1
        if len(pile.kept) < limits.PROBLEMS:
            placed = replace(problem, message=self._placed(problem.message, shown(column)))
            pile.kept.append((self.position, placed))

    def problems(self) -> tuple[Problem, ...]:
        piles = (self._advice, self._errors, self._guesses, self._warnings)
        kept = [item for pile in piles for item in pile.kept][: limits.PROBLEMS]
        kept.sort(key=lambda item: (item[0], item[1].line or 0))
        listed = [problem for _, problem in kept]
        if rest := sum(pile.count for pile in piles) - len(listed):
            message = counted(
                "{count} more problem is not listed.", "{count} more problems are not listed.", rest
            )
            hides_errors = self.errors > sum(problem.is_error for problem in listed)
            severity = Severity.ERROR if hides_errors else Severity.WARNING
            listed.append(Problem(Code.TOO_LARGE, message, severity, listed[-1].line))
        return tuple(listed)

    def _placed(self, message: Phrase | Sentences, column: str) -> Phrase | Sentences:
        worksheet = shown(self.worksheet)
        if worksheet and column:
            return phrase(
                "Worksheet “{worksheet}”, column “{column}”: {message}",
                worksheet=worksheet,
                column=column,
                message=message,
            )
        if worksheet:
            return phrase(
                "Worksheet “{worksheet}”: {message}", worksheet=worksheet, message=message
            )
        if column:
            return phrase("Column “{column}”: {message}", column=column, message=message)
        return message
