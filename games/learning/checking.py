"""Checks every match of a text, and keeps as much of the result as one page can show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.display.right_of_way import give_way
from games.display.speech import voice
from games.learning.sheets import Sheet, sheet_of
from scoring import limits
from scoring.notation import ReadMatch, read_matches
from scoring.phrases import Phrase
from scoring.problems import Problem, Severity
from scoring.report import shortlist

MOST_SHEETS = 20
MOST_QUOTED = 200


class Finding(NamedTuple):
    severity: Severity
    line: int
    quoted: str
    message: str


@dataclass
class Check:
    """`unshown` counts the matches without an error for whose sheets there is no room."""

    sheets: list[Sheet] = field(default_factory=list)
    unshown: int = 0
    findings: list[Finding] = field(default_factory=list)
    more: Phrase | None = None
    errors: int = 0
    warnings: int = 0


def check_record(text: str) -> Check:
    """`text` has LF line ends."""
    check, lines, speaker = Check(), text.split("\n"), voice()
    found = shortlist(_problems(text, check), lambda found: found[1].is_error)
    check.errors, check.warnings, check.more = found.errors, found.warnings, found.more
    for match, problem in found.listed:
        number = problem.line or match.line
        line = lines[number - 1].strip()
        quoted = line if len(line) <= MOST_QUOTED else line[:MOST_QUOTED] + "…"
        check.findings.append(
            Finding(problem.severity, number, quoted, match.say(problem, speaker))
        )
    return check


def _problems(text: str, check: Check) -> Iterator[tuple[ReadMatch, Problem]]:
    """Adds the sheets to `check` on the way, so that no more matches are held than are shown."""
    manches = 0
    for match in read_matches(text, accents_differ=True):
        give_way()
        if match.record and match.outcome:
            manches += len(match.record.manches)
            if len(check.sheets) < MOST_SHEETS and manches <= limits.MANCHES:
                check.sheets.append(sheet_of(match.record, match.outcome))
            else:
                check.unshown += 1
        yield from ((match, problem) for problem in match.problems)
