"""A last guard, for a file that now reads so differently that none of its matches is recognised."""

from django.db.models import Q
from django.utils.translation import gettext as _

from games.models import Club
from games.transfer.doubles.facts import days_of
from games.transfer.import_plan import Plan
from games.transfer.reading import Remark
from scoring import limits
from scoring.names import tidy


def namesake_warnings(club: Club, name: str, plan: Plan) -> list[Remark]:
    """If a file of that name has brought matches of its first day, or of no day."""
    if not (club.pk and name and plan.new) or plan.known or plan.questions:
        return []
    first = plan.new[0]
    sources = club.imports.filter(name=tidy(name)[-limits.TITLE :], undone=False)
    earlier = club.matches.filter(source__in=sources, hidden=False)
    if not earlier.filter(Q(day=None) | Q(day=days_of(first.played, club.zone)[0])).exists():
        return []
    text = _(
        "A file of this name was imported before, but none of its matches is recognised in this "
        "one. If they are the same matches, read in another way, undo that import first."
    )
    return [Remark(first.line, text, is_error=False)]
