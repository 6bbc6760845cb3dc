"""The one form for a round's slips."""

from functools import cache

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import access
from games.access import Need, Visit
from games.display.form_pages import form_page, tell_once
from games.display.posting import write_of
from games.display.speech import reason_for
from games.evenings.finding import evening_of
from games.evenings.wording import name_of
from games.hall.slip_form import SlipForm
from games.hall.slips import enter_slips, tables_of
from games.hall.typed_slips import typed_slips
from games.ledger.refusals import Refused
from scoring.rules import End, Until


@access.club(Need.MEMBER)
@form_page
def slips(request: HttpRequest, visit: Visit, pk: int, number: int) -> HttpResponse:
    club, evening = visit.club, evening_of(visit, pk)
    typed, refusal = typed_slips(request.POST), ""
    if whole := {table: one.slip for table, one in typed.items() if one.slip}:
        try:
            enter_slips(club, write_of(request, visit), evening=evening, number=number, slips=whole)
        except Refused as refused:
            refusal = reason_for(refused)
    # A round that was dropped meanwhile still has to give back what was typed for it.
    if not typed and not evening.rounds.filter(number=number, replaced=False).exists():
        raise Http404
    # Made only on demand, since the page keeps an untouched form's HTML.
    form = cache(lambda: SlipForm(tables_of(club, evening, number), typed))
    if request.method == "POST" and form().is_settled and not refusal:
        if typed:
            tell_once(request, messages.SUCCESS, _saved(form(), number))
        return redirect(evening)
    context = {
        "visit": visit,
        "evening": evening,
        "name": name_of(evening),
        "number": number,
        "form": form,
        "refusal": refusal,
        "by_manches_won": End.parse(evening.end).until is Until.WINS and not typed,
    }
    response = render(request, "hall/slips.html", context, status=422 if typed else 200)
    response["Cache-Control"] = "private, no-cache"
    return response


def _saved(form: SlipForm, number: int) -> str:
    if not (tables := [str(table.number) for table in form.without_result]):
        return _("The slips of round %(number)d are done.") % {"number": number}
    words = ngettext(
        "Saved. Table %(tables)s has no result yet.",
        "Saved. Tables %(tables)s have no result yet.",
        len(tables),
    )
    return words % {"tables": ", ".join(tables)}
