"""What each kind of revision is called in a match's history, and on the button that undoes it."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.models import Revision

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_HEADLINES: "dict[str, StrOrPromise]" = {
    Revision.Action.START: _("Match started"),
    Revision.Action.MANCHE: _("Manche %(number)d entered"),
    Revision.Action.CORRECT: _("Manche %(number)d corrected"),
    Revision.Action.INSERT: _("Forgotten manche %(number)d inserted"),
    Revision.Action.REMOVE: _("Manche %(number)d removed"),
    Revision.Action.DEALER: _("Dealer changed"),
    Revision.Action.DETAILS: _("Details changed"),
    Revision.Action.FINISH: _("Match finished"),
    Revision.Action.ABANDON: _("Match abandoned"),
    Revision.Action.REOPEN: _("Match reopened"),
    Revision.Action.IMPORT: _("Changed by an import"),
    Revision.Action.HIDE: _("Match hidden"),
    Revision.Action.UNHIDE: _("Match brought back"),
}
UNDONE: "dict[str, StrOrPromise]" = {
    "": _("the last change"),
    Revision.Action.START: _("the new match"),
    Revision.Action.MANCHE: _("manche %(number)d"),
    Revision.Action.MOVES: _("the last play"),
    Revision.Action.FINISH: _("the finish"),
    Revision.Action.DETAILS: _("the details"),
    Revision.Action.TOTALS: _("the totals"),
    **dict.fromkeys(
        (Revision.Action.CORRECT, Revision.Action.INSERT, Revision.Action.REMOVE),
        _("the correction"),
    ),
}


def what_is_undone(revision: Revision) -> str:
    words = str(UNDONE.get(revision.action, UNDONE[""]))
    return words % {"number": revision.subject.get("number")}


def headline(action: str, number: int) -> str:
    return str(_HEADLINES.get(action, _("Match changed"))) % {"number": number}


def totals_headline(had_totals: bool, has_totals: bool) -> str:
    if not has_totals:
        return gettext("Totals removed")
    return gettext("Totals corrected") if had_totals else gettext("Totals entered")


def moves_headline(number: int, count: int) -> str:
    if not count:
        return gettext("Opening cards of manche %(number)d entered") % {"number": number}
    return ngettext(
        "%(count)d move of manche %(number)d entered",
        "%(count)d moves of manche %(number)d entered",
        count,
    ) % {"count": count, "number": number}
