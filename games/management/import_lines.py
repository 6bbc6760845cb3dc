"""The lines in which `wippen import` tells how it read a file."""

import shlex
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display.speech import voice
from games.models import Club
from games.transfer import findings
from games.transfer.choice_words import remembered
from games.transfer.doubles.questions import Answer, Kind
from games.transfer.import_plan import Plan
from games.transfer.question_words import Asked, asked
from games.transfer.reading import Remark
from games.transfer.recalling import Recalled
from games.transfer.sheets import ReadSheet, Role
from scoring import limits
from scoring.names import fold
from scoring.notation.dates import write_date


def roles(sheet: ReadSheet | None) -> Iterator[str]:
    """Each role as `--column` takes it."""
    width = max(map(len, Role))
    for top in sheet.tops if sheet else ():
        place = {"row": top.line, "worksheet": top.worksheet}
        if top.worksheet:
            yield _("Columns under row %(row)d of “%(worksheet)s”:") % place
        else:
            yield _("Columns under row %(row)d:") % place
        for column in top.columns:
            about = f"{column.heading} ({voice().say(column.why)})".strip()
            yield f"  {column.letter:<3}{column.role:<{width}}  {about}"


def match_line(match: findings.MatchAsRead) -> str:
    scores = ", ".join(
        f"{side.name} {side.total}"
        + ("" if match.by_totals else f" ({' '.join(map(str, side.points))})")
        for side in match.sides
    )
    return f"{write_date(match.played) if match.played else _('No date')}  {scores}"


def memory(recalled: Recalled, plan: Plan) -> Iterator[str]:
    if choices := remembered(recalled, plan):
        words = _("Remembered from an earlier import (--forget drops it): %(choices)s")
        yield words % {"choices": "; ".join(choices)}


def names(plan: Plan) -> Iterator[str]:
    if plan.new_names:
        yield _("New players: %(names)s") % {"names": findings.listed(plan.new_names)}
    for name, player in plan.lookalikes().items():
        if fold(name) in plan.matched:
            continue
        words = _("“%(name)s” looks like the club's %(player)s.")
        flag = _flag("name", f"{name}={player.name}")
        yield f"{words % {'name': name, 'player': player.name}} ({flag})"


def questions(club: Club, plan: Plan, *, in_full: bool) -> Iterator[Remark]:
    listed = plan.questions if in_full else plan.questions[: limits.PROBLEMS]
    for one in asked(club, plan, listed):
        yield Remark(one.in_file.line, _question(one), is_error=False)
    if rest := len(plan.questions) - len(listed):
        words = ngettext(
            "%(count)d more likely double or change is listed by --dry-run.",
            "%(count)d more likely doubles or changes are listed by --dry-run.",
            rest,
        )
        yield Remark(None, words % {"count": rest}, is_error=False)


def placed(file: str, remark: Remark) -> str:
    text = f"{remark.text} ({_flag(*remark.option)})" if remark.option else remark.text
    if remark.line is None:
        return text
    text = text if remark.is_error else _("Warning: %(message)s") % {"message": text}
    return f"{file}:{remark.line}: {text}"


def _question(one: Asked) -> str:
    is_double = one.question.kind is Kind.DOUBLE
    if is_double:
        what = _("“%(file)s” is a likely double of the club’s “%(club)s”.")
    else:
        what = _("“%(file)s” looks like a change to the club’s “%(club)s”.")
    if one.answer is Answer.ADD:
        done = _("It is added as another match.")
    elif one.answer is Answer.TAKE:
        done = _("The change is taken.")
    elif is_double:
        done = _("It is left out, unless you give --add %(row)s.")
    else:
        done = _("It is left, unless you give --take %(row)s, or --add %(row)s for another match.")
    facts = {"file": match_line(one.in_file), "club": match_line(one.in_club)}
    return " ".join([what % facts, *one.notes, done % {"row": one.question.place}])


def _flag(name: str, value: str) -> str:
    return f"--{name} {shlex.quote(value)}"
