"""Reads and judges the matches of a record."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice

from scoring import limits
from scoring.entries import Record
from scoring.matches import judge_match
from scoring.names import fold
from scoring.notation.faults import LineError
from scoring.notation.headers import Headers, Heading
from scoring.notation.letters import Letters
from scoring.notation.lines import Line, is_separator, numbered_lines, require_short
from scoring.notation.manches import MancheReader
from scoring.notation.misfits import misfit
from scoring.notation.moves import is_move
from scoring.notation.roster import with_accents
from scoring.notation.statements import read_statement, split_colon
from scoring.notation.totals import TotalsReader, beside_manches
from scoring.notation.verdicts import close_drafts, merge
from scoring.phrases import Phrase, phrase
from scoring.problems import Code, Problem, has_error
from scoring.scores import Outcome
from scoring.seating import Seating
from scoring.voice import Voice

# Both are far beyond any true match, and keep a file that is no record from filling the memory.
_MOST_LINES = 100 * limits.MANCHES
_MOST_ERRORS = 10 * limits.PROBLEMS
_TRUE_AT_ANY_TABLE = (Code.UNREADABLE_LINE, Code.UNKNOWN_CARD, Code.TOO_LARGE)


@dataclass(frozen=True, slots=True)
class ReadMatch:
    """One match of a text, from `line` on. With an error it has no record and no outcome."""

    line: int
    record: Record | None
    outcome: Outcome | None
    problems: tuple[Problem, ...]
    players: tuple[str, ...] = ()
    seating: Seating | None = None

    def say(self, problem: Problem, voice: Voice) -> str:
        """The problem's message, with the names of this table."""
        if self.seating:
            voice = voice.at_table(self.players, self.seating)
        return voice.say(problem.message)


def read_matches(text: str, *, accents_differ: bool = False) -> Iterator[ReadMatch]:
    """Each match in turn, judged. A text without any yields one with an error.

    In a club Zoé and Zoë are one player, so they may share a table only if `accents_differ`.
    """
    if "\0" in text[: limits.LINE]:
        message = phrase("This is not a text file. Save the record as plain text.")
        yield ReadMatch(1, None, None, (Problem(Code.UNREADABLE_LINE, message, line=1),))
        return
    is_empty = True
    for between, lines in groupby(numbered_lines(text), lambda line: is_separator(line[1])):
        if not between:
            is_empty = False
            match = list(islice(lines, _MOST_LINES + 1))
            yield _read_match(match, with_accents if accents_differ else fold)
            if len(match) > _MOST_LINES:
                return
    if is_empty:
        message = phrase("A match begins with its players, as in “players: Anne, Bruno”.")
        yield ReadMatch(1, None, None, (Problem(Code.BAD_HEADER, message, line=1),))


def _read_match(lines: list[Line], name_key: Callable[[str], str]) -> ReadMatch:
    first = lines[0][0]
    headers = Headers()
    body = lines[_read_headers(lines, headers) :]
    heading = headers.read(first, name_key)
    record, problems = heading.record, headers.problems
    if headers.totals and body:
        problems.append(beside_manches(body[0][0]))
    letters = Letters(heading.letters)
    reader, limit = _read_manches(body, heading, letters)
    if letters.settle():
        reader, limit = _read_manches(body, heading, letters)
    if len(lines) > _MOST_LINES:
        message = phrase(
            "A match may have {limit} lines at most. The file was not read past this one.",
            limit=_MOST_LINES,
        )
        problems += [limit] if limit else []
        limit = _past_limit(message, lines[-1][0])
    outcome = None
    judged: list[Problem] = []
    if heading.sound and not limit and headers.totals and not body:
        totals = TotalsReader(headers.totals, heading.roster)
        if not totals.problems:
            record, outcome = totals.judge(record, headers.lines)
        problems += totals.problems
    elif heading.sound and not limit:
        problems += reader.problems + close_drafts(reader.drafts, letters, record.seating)
        record = replace(record, manches=tuple(draft.manche() for draft in reader.drafts))
        outcome = judge_match(record)
        judged = [problem for problem in outcome.problems if problem.manche is not None]
        if not has_error(problems):
            line = headers.lines.get("status", first)
            problems += [replace(p, line=line) for p in outcome.problems if p.manche is None]
    else:
        problems += [p for p in reader.problems if heading.sound or p.code in _TRUE_AT_ANY_TABLE]
        problems += [limit] if limit else []
    found = merge(reader.drafts, problems, judged)
    seating = record.seating if record.players else None
    if has_error(found):
        return ReadMatch(first, None, None, found, record.players, seating)
    return ReadMatch(first, record, outcome, found, record.players, seating)


def _read_headers(lines: list[Line], headers: Headers) -> int:
    """Returns how many lines come before the first manche."""
    for index, (line, text) in enumerate(lines):
        try:
            require_short(text)
            if headers.take(line, text):
                continue
            if statement := read_statement(text):
                if statement.keyword != "total":
                    return index
                headers.totals[line] = statement
                continue
            reads_as_move = is_move(split_colon(text)[1])
            if reads_as_move and "players" in headers.lines:
                return index
            if index or ":" in text or reads_as_move:
                raise misfit(text, None)
            headers.add(line, "title", text)
        except LineError as error:
            headers.problems.append(error.at(line))
            if len(headers.problems) > _MOST_ERRORS:
                headers.problems.append(_too_many_errors(line))
                break
    return len(lines)


def _read_manches(
    body: list[Line], heading: Heading, letters: Letters
) -> tuple[MancheReader, Problem | None]:
    """The reader, and the limit at which it stopped if it did."""
    reader = MancheReader(heading.roster, heading.record.rules, letters, heading.dealer)
    for line, text in body:
        reader.read(line, text)
        if len(reader.drafts) > limits.MANCHES:
            message = phrase("A match may have {limit} manches at most.", limit=limits.MANCHES)
            return reader, _past_limit(message, line)
        if len(reader.problems) > _MOST_ERRORS:
            return reader, _too_many_errors(line)
    return reader, None


def _too_many_errors(line: int) -> Problem:
    message = phrase("This match has too many errors to read on. Is the file a Wippen record?")
    return _past_limit(message, line)


def _past_limit(message: Phrase, line: int) -> Problem:
    return Problem(Code.TOO_LARGE, message, line=line)
