"""Makes records of drafts, and puts the judge's problems in their rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from games.transfer.sheets.drafts import DraftManche, DraftMatch, Side
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import SheetMatch
from games.transfer.sheets.rows import not_a_score
from scoring import limits
from scoring.entries import Manche, Points, Record, Status
from scoring.judge import judge_manche
from scoring.matches import judge_match
from scoring.names import side_name
from scoring.phrases import Phrase, phrase
from scoring.problems import has_error
from scoring.seating import MAX_PLAYERS, Misfit, Seating, misfit_of

MOST_SHARED = 20_000
_TOO_LONG = phrase(
    "A match may have at most {limit} manches. Number the matches in a column headed "
    "“match”, or choose that a new match starts at every row or after every empty row.",
    option=("split", "row"),
    limit=limits.MANCHES,
)

# A long sheet has few different manches, so equal ones are one value with one verdict.
_verdict_on = lru_cache(maxsize=MOST_SHARED)(judge_manche)
_partners = lru_cache(Seating.partners)


@lru_cache(maxsize=MOST_SHARED)
def _bare_manche(dealer: int, points: tuple[int | None, ...]) -> Manche:
    return Manche(dealer, Points(points))


def bare_manches(points: Sequence[tuple[int | None, ...]], players: int) -> tuple[Manche, ...]:
    """The last seat deals first, and the deal passes left."""
    return tuple([_bare_manche((n - 1) % players, scores) for n, scores in enumerate(points)])


def judge_record(
    record: Record, line: int, places: Sequence[tuple[int, str]], report: Report
) -> SheetMatch | None:
    """`places` holds the row and column of each manche."""
    if len(places) > limits.MANCHES:
        report.too_large(*places[limits.MANCHES], _TOO_LONG)
        return None
    outcome = judge_match(record, judge=_verdict_on)
    for problem in outcome.problems:
        row, column = (line, "") if problem.manche is None else places[problem.manche]
        report.add(replace(problem, line=row), column)
    return None if has_error(outcome.problems) else SheetMatch(record, outcome, line)


def is_sound(match: DraftMatch, report: Report, *, by_totals: bool) -> bool:
    """Reports what keeps it from being a record. `by_totals` takes its one row for the match."""
    errors, has_bad_cell = report.errors, False
    for manche in match:
        good = [mark for mark in manche.marks if mark.sound]
        has_bad_cell |= len(good) < len(manche.marks)
        if good and (fault := _seating_fault(_sides_of(manche))):
            report.error(manche.line, manche.marks[-1].column, fault)
        for mark in good:
            if mark.points > limits.POINTS and not by_totals:
                report.error(mark.line, mark.column, not_a_score(str(mark.points)))
    if report.errors == errors and not has_bad_cell and len(match) > limits.MANCHES:
        excess = match[limits.MANCHES]
        report.too_large(excess.line, excess.marks[0].column, _TOO_LONG)
    return report.errors == errors and not has_bad_cell


def judge_drafts(drafts: list[DraftMatch], report: Report, *, by_totals: bool) -> list[SheetMatch]:
    """They must be sound. Each is emptied in turn, so that years of play are not held twice."""
    matches = []
    for draft in drafts:
        if match := _judge_draft(draft, report, by_totals):
            matches.append(match)
        draft.clear()
    return matches


def _judge_draft(match: DraftMatch, report: Report, by_totals: bool) -> SheetMatch | None:
    sides = _sides_of(match[0])
    players = _clockwise(sides)
    scores = [{mark.side: mark.points for mark in manche.marks} for manche in match]
    rows = [tuple([points[side] for side in sides]) for points in scores]
    record = Record(
        players,
        _partners(len(players), len(sides)),
        () if by_totals else bare_manches(rows, len(players)),
        status=Status.FINISHED,
        played=match[0].place.when,
        totals=rows[0] if by_totals else None,
    )
    places = [(manche.line, manche.marks[0].column) for manche in match]
    return judge_record(record, min(line for line, _ in places), places, report)


def _sides_of(manche: DraftManche) -> tuple[Side, ...]:
    return tuple([mark.side for mark in manche.marks])


@lru_cache(maxsize=MOST_SHARED)
def _clockwise(sides: tuple[Side, ...]) -> tuple[str, ...]:
    return tuple(name for partners in zip(*sides, strict=True) for name in partners)


@lru_cache
def _seating_fault(sides: tuple[Side, ...]) -> Phrase | None:
    names = [name for side in sides for name in side]
    misfit = misfit_of(sides)
    if misfit is Misfit.TOO_FEW:
        return phrase(
            "Only {name} has a score in this manche. It takes at least two sides.",
            name=shown(side_name(names)),
        )
    if misfit is Misfit.TOO_MANY:
        return phrase(
            "This manche has more than {limit} players. If a column is no player, ignore it; if "
            "there were several tables, add a column headed “table”.",
            limit=MAX_PLAYERS,
        )
    if twice := [name for name in names if names.count(name) > 1]:
        return phrase("{name} has two scores in this manche.", name=shown(twice[0]))
    if misfit is Misfit.UNEQUAL:
        return phrase(
            "{sides} are not sides of equal size.",
            sides=tuple(shown(side_name(side)) for side in sides),
        )
    return None
