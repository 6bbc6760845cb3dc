"""Reads moves that are typed or pasted into a manche whose table and rules are known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoring.entries import Log, Manche, Way
from scoring.judge import judge_manche
from scoring.notation import words
from scoring.notation.faults import LineError, unreadable
from scoring.notation.header_values import read_choice
from scoring.notation.headers import split_header
from scoring.notation.letters import Letters
from scoring.notation.lines import Line, numbered_lines, without_stop
from scoring.notation.manches import MancheReader
from scoring.notation.moves import is_move
from scoring.notation.roster import Roster
from scoring.notation.statements import read_statement, split_colon
from scoring.notation.verdicts import close_drafts, merge
from scoring.phrases import phrase
from scoring.problems import Problem
from scoring.rules import Rules
from scoring.seating import Seating


@dataclass(frozen=True, slots=True)
class ReadLog:
    """`log` is whole, and fit to keep only if no problem is an error.

    A problem has a line if it lies in the typed text. `restarted` says that the text had its own
    table, so that nothing of the earlier log is left.
    """

    log: Log
    dealer: int
    restarted: bool
    problems: tuple[Problem, ...]


def read_moves(
    text: str,
    *,
    players: Sequence[str],
    seating: Seating,
    rules: Rules,
    dealer: int,
    so_far: Log,
    language: str,
) -> ReadLog:
    """Go on from `so_far`, or start again at a `table:` line. `language` settles V, C and K."""
    roster = Roster(players, seating)
    lines, stated, problems = _sift(text, roster)
    restarted = any(_lays_table(text, roster, so_far) for _, text in lines)
    letters = Letters(stated)

    def read() -> MancheReader:
        reader = MancheReader(roster, rules, letters, dealer)
        draft = reader.start(0)
        if so_far.table and not restarted:
            draft.way, draft.table, reader.log = Way.MOVES, so_far.table, draft
            draft.moves += so_far.moves
            draft.move_lines += [0] * len(so_far.moves)
            draft.named += [None] * len(so_far.moves)
        for problem in problems:
            draft.distrust_after(problem.line or 0)
        for line in lines:
            reader.read(*line)
        return reader

    reader = read()
    if letters.settle(language[:2]):
        reader = read()
    problems += reader.problems + close_drafts(reader.drafts, letters, seating)
    draft = reader.drafts[0]
    log = draft.log()
    verdict = judge_manche(Manche(draft.dealer, log), seating, rules)
    found = merge(reader.drafts, problems, verdict.problems)
    placed = tuple(replace(problem, line=problem.line or None, manche=None) for problem in found)
    return ReadLog(log, draft.dealer, restarted, placed)


def _sift(text: str, roster: Roster) -> tuple[list[Line], str | None, list[Problem]]:
    """The lines of the log itself, the stated letters, and the lines that have no place here."""
    lines: list[Line] = []
    stated, problems, begun = None, [], False
    for line, said in numbered_lines(text):
        header, statement = split_header(said), read_statement(said)
        keyword = header[0] if header else statement.keyword if statement else None
        try:
            if keyword in (None, "table") or _is_named_move(said, roster):
                begun = True
                lines.append((line, said))
            elif keyword == "dealer":
                lines.append((line, said))
            elif header and keyword == "letters" and not begun:
                stated = read_choice("letters", words.LETTERS, without_stop(header[1]))
            elif keyword != "manche" or begun:
                raise unreadable(phrase("Only the table and the moves of one manche go here."))
        except LineError as error:
            problems.append(error.at(line))
    return lines, stated, problems


def _lays_table(text: str, roster: Roster, so_far: Log) -> bool:
    statement = read_statement(text)
    if not statement or statement.keyword != "table":
        return False
    return not (so_far.table and _is_named_move(text, roster))


def _is_named_move(text: str, roster: Roster) -> bool:
    name, rest = split_colon(text)
    return name is not None and roster.find(name) is not None and is_move(rest)
