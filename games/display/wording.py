"""What rules, settings, ends and dates are called on the page."""

from collections.abc import Iterator
from datetime import date, datetime

from django.utils import formats, timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from scoring.entries import Way
from scoring.rules import End, Rules, Until

WAYS = {
    Way.COUNT: _("Count"),
    Way.PILES: _("Piles"),
    Way.MOVES: _("Moves"),
    Way.POINTS: _("Points"),
}

PRESET_NAMES = {"classic": _("Classic"), "flemish": _("Flemish")}

SETTING_NAMES = {
    "suit": _("Counted suit"),
    "ties": _("A tie for a majority"),
    "wip": _("A wip is"),
    "cancel-wips": _("Wips cancel"),
    "last-deal-wips": _("Wips in the last deal"),
    "moves": _("Moves allowed"),
    "must-hold": _("A builder must hold the total"),
}

VALUE_NAMES = {
    "hearts": _("hearts"),
    "spades": _("spades"),
    "nobody": _("nobody scores"),
    "split": _("1 each if two sides tie"),
    "one-each": _("1 to every tied side"),
    "lone-card": _("taking the only card"),
    "any-clearing": _("any capture that clears the table"),
    "yes": _("yes"),
    "no": _("no"),
    "simple": _("pairs and builds"),
    "sums": _("also sums"),
    "doubles": _("also sums and double builds"),
}


def end_in_words(end: End) -> str:
    target = end.target
    words = {
        Until.OPEN: gettext("open-ended"),
        Until.MANCHES: ngettext("%(count)d manche", "%(count)d manches", target),
        Until.POINTS: ngettext("to %(count)d point", "to %(count)d points", target),
        Until.WINS: ngettext("to %(count)d win", "to %(count)d wins", target),
    }
    return words[end.until] % {"count": target}


def rules_in_words(rules: Rules) -> str:
    name = str(PRESET_NAMES[rules.preset])
    return gettext("%(preset)s, with house rules") % {"preset": name} if rules.changes() else name


def terms_in_words(end: End, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each with the label that it has in a form."""
    yield gettext("The match ends"), end_in_words(end)
    yield gettext("Rule set"), str(PRESET_NAMES[rules.preset])
    for name, value in rules.settings().items():
        yield str(SETTING_NAMES[name]), str(VALUE_NAMES[value])


def played_in_words(when: datetime | date | None) -> str:
    """A match's day, with its time on the club's clock if it has one."""
    if isinstance(when, datetime):
        return formats.date_format(timezone.localtime(when), "BRIEF_DATETIME_FORMAT")
    return formats.date_format(when, "BRIEF_DATE_FORMAT") if when else gettext("No date")
