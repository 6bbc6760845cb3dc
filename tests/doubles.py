"""Sheets written on one line, and what a club makes of them."""

from games.ledger.loading import load_all
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.transfer.doubles.questions import Answer, Answers
from games.transfer.import_plan import plan_import
from games.transfer.importing import import_matches
from scoring.names import side_name
from tests.files import careers, read

D, E, F = "2026-03-13", "2026-03-20", "2026-03-27"


def planned(club, sheet, answers=None, **options):
    reading = read(club, sheet.replace("|", "\n"), **options)
    assert not reading.has_errors, reading.remarks
    club.refresh_from_db()
    return reading, plan_import(club, reading, answers=answers)


def verdicts(club, sheet, **options):
    """A word for each match of the sheet."""
    reading, plan = planned(club, sheet, **options)
    words = {match.fingerprint: "new" for match in plan.new}
    words |= {one.match.fingerprint: one.kind.value for one in plan.questions}
    return " ".join(words.get(match.fingerprint, "known") for match in reading.matches)


def notes(club, sheet, **options):
    [question] = planned(club, sheet, **options)[1].questions
    return [note.value for note in question.notes]


def imported(club, sheet, *, doubles="leave", changes="leave", each=None, **options):
    own = {place: Answer(answer) for place, answer in (each or {}).items()}
    reading, plan = planned(club, sheet, Answers(Answer(doubles), Answer(changes), own), **options)
    return import_matches(club, Write(), name="file", reading=reading, plan=plan).subject


def shown(club):
    """Each match that is not hidden, in order of play."""
    lines = []
    for match, _seats, state in load_all(club, club.matches.filter(hidden=False).order_by("order")):
        rows = [state.totals] if state.totals else [s.points for s in state.outcome.scores if s]
        sides = (
            " ".join([side_name(names), *(str(row[side]) for row in rows)])
            for side, names in enumerate(state.record.sides)
        )
        lines.append(f"{match.day} {', '.join(sides)}")
    return lines


def ratings_follow(club):
    stored = careers(club)
    rebuild(club)
    return careers(club) == stored
