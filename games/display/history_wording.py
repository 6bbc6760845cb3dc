"""What each kind of revision is called in a match's trail, and on the button that undoes it."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.models import Revision

_HEADLINES = {
    "start": _("Match started"),
    "manche": _("Manche %(number)d entered"),
    "correct": _("Manche %(number)d corrected"),
    "insert": _("Forgotten manche %(number)d inserted"),
    "remove": _("Manche %(number)d removed"),
    "dealer": _("Dealer changed"),
    "details": _("Details changed"),
    "finish": _("Match finished"),
    "abandon": _("Match abandoned"),
    "reopen": _("Match reopened"),
    "hide": _("Match hidden"),
    "unhide": _("Match brought back"),
    "import": _("Match imported"),
    "unimport": _("Import undone"),
}
_UNDONE = {
    "start": _("the new match"),
    "manche": _("manche %(number)d"),
    "moves": _("the last play"),
    "finish": _("the finish"),
    "details": _("the details"),
    **dict.fromkeys(("correct", "insert", "remove"), _("the correction")),
}


def what_is_undone(revision: Revision) -> str:
    words = str(_UNDONE.get(revision.action, _("the last change")))
    return words % {"number": revision.subject.get("number")}


def headline(action: str, number: int) -> str:
    return str(_HEADLINES.get(action, _("Match changed"))) % {"number": number}


def moves_headline(number: int, count: int) -> str:
    if not count:
        return gettext("Opening cards of manche %(number)d entered") % {"number": number}
    return ngettext(
        "%(count)d move of manche %(number)d entered",
        "%(count)d moves of manche %(number)d entered",
        count,
    ) % {"count": count, "number": number}
