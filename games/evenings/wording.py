"""What an evening, its terms and the state of its tables are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display.wording import end_in_words, played_in_words
from games.ledger.evening_state import Table
from games.models import Evening
from scoring.entries import Status
from scoring.rules import End, Until


def name_of(evening: Evening) -> str:
    day = played_in_words(evening.day)
    return f"{evening.title} · {day}" if evening.title else _("Evening of %(day)s") % {"day": day}


def terms_of(evening: Evening) -> str:
    rounds = evening.planned_rounds
    terms = (
        ngettext("%(count)d round", "%(count)d rounds", rounds) % {"count": rounds},
        _("tables of %(count)d") % {"count": evening.table_size},
        evening.get_sides_display(),
        end_in_words(End.parse(evening.end)),
        _("ranked by wins") if evening.by_wins else _("ranked by points"),
    )
    return " · ".join(terms)


def table_state(table: Table, evening: Evening) -> str:
    if table.result.hidden:
        return _("Hidden")
    if table.result.status is Status.ABANDONED:
        return _("Abandoned")
    if table.result.status is Status.FINISHED:
        end = End.parse(evening.end)
        if end.until is Until.MANCHES and not table.is_slip and table.manches < end.target:
            counts = {"played": table.manches, "planned": end.target}
            return _("Finished after %(played)d of %(planned)d") % counts
        return _("From a slip") if table.is_slip else _("Finished")
    if table.entered:
        return _("Manche %(number)s") % {"number": table.manches + 1}
    return _("Nothing entered")
