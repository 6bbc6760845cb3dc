"""What the preview shows of a reading and its plan."""

from typing import Any, NamedTuple

from games.models import Club
from games.transfer import findings, outcome_words
from games.transfer.choice_words import remembered
from games.transfer.confirming import mark_of
from games.transfer.doubles.questions import Answer, Kind
from games.transfer.import_forms import GuessesForm
from games.transfer.import_plan import Plan
from games.transfer.names_form import Aliases, NamesForm
from games.transfer.namesakes import namesake_warnings
from games.transfer.question_words import Asked, asked
from games.transfer.recalling import Recalled
from games.transfer.role_grids import grids_of

FIRST_SHOWN, LAST_SHOWN = 30, 10
MOST_ASKED = 100


class Questions(NamedTuple):
    """Those of one kind. The `rest` are not shown, and get the answer `for_all`."""

    shown: list[Asked]
    rest: int
    for_all: Answer


def preview_of(
    club: Club, name: str, recalled: Recalled, plan: Plan, aliases: Aliases
) -> dict[str, Any]:
    reading, options = recalled.reading, recalled.options
    first, rest = plan.new[:FIRST_SHOWN], plan.new[FIRST_SHOWN:]
    names = NamesForm(plan, aliases)
    doubles, changes = (len(plan.asked(kind, Answer.LEAVE)) for kind in Kind)
    tops = reading.sheet.tops if reading.sheet else ()
    doubtful = (one.heading or one.letter for top in tops for one in top.columns if one.doubtful)
    return {
        "seen": mark_of(reading, options, plan),
        "found": findings.found(reading),
        "remembered": remembered(recalled, plan),
        "forget": recalled.wishes.forget,
        "has_news": recalled.has_news(plan),
        "passed_over": outcome_words.passed_over(plan.known, plan.hidden, plan.corrected),
        "left": [
            *(("doubles", line) for line in outcome_words.left(doubles, 0)),
            *(("changes", line) for line in outcome_words.left(0, changes)),
        ],
        "has_errors": reading.has_errors,
        "doubtful": findings.listed(list(dict.fromkeys(doubtful))),
        "remarks": [*plan.remarks, *namesake_warnings(club, name, plan), *reading.remarks],
        "is_sheet": reading.sheet is not None,
        "grids": reading.sheet and grids_of(reading.sheet, options),
        "repeats_header": reading.sheet and len(reading.sheet.tops) > 1,
        "guesses": reading.sheet and GuessesForm(reading.sheet, options),
        "names": names,
        "other_names": findings.listed(names.others),
        "doubles": _questions(club, plan, Kind.DOUBLE, plan.answers.doubles),
        "changes": _questions(club, plan, Kind.CHANGE, plan.answers.changes),
        "fresh": len(plan.new),
        "first": [findings.as_read(club, match) for match in first],
        "skipped": max(0, len(rest) - LAST_SHOWN),
        "last": [findings.as_read(club, match) for match in rest[-LAST_SHOWN:]],
    }


def _questions(club: Club, plan: Plan, kind: Kind, for_all: Answer) -> Questions | None:
    """Changes with notes come first, since only their own answer can take them."""
    questions = plan.asked(kind)
    if kind is Kind.CHANGE and len(questions) > MOST_ASKED:
        questions.sort(key=lambda question: not question.notes)
    shown = asked(club, plan, questions[:MOST_ASKED])
    return Questions(shown, len(questions) - len(shown), for_all) if shown else None
