"""The secretary's buttons, the evening's settings, and its closing."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games import access
from games.access import Need, Visit
from games.display.form_pages import form_page, posted, refusal_as_message, refusal_on, render_form
from games.display.posting import id_in, write_of
from games.display.speech import reason_for
from games.evenings import attending, changing, closing, leaving, rounds
from games.evenings.finding import evening_of
from games.evenings.terms import Terms
from games.evenings.terms_form import TermsForm
from games.evenings.wording import table_state, terms_of
from games.ledger.evening_state import load_evening
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Club, Evening


@access.club(Need.MEMBER)
@form_page
def run(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    """Its page has the buttons that are seldom needed, and every button posts to it."""
    evening = evening_of(visit, pk)
    if request.method != "POST":
        state = load_evening(evening)
        context = {
            "visit": visit,
            "evening": evening,
            "last": state.rounds[-1] if state.rounds else None,
            "next_number": len(state.rounds) + 1,
            "dropped": rounds.last_replaced(state),
        }
        return render(request, "evenings/run.html", context)
    with refusal_as_message(request):
        try:
            _do(visit.club, write_of(request, visit), evening, request.POST)
        except rounds.AlreadyDrawn as refusal:
            messages.info(request, reason_for(refusal))
    if evening.attendances.filter(player=(player := id_in(request.POST, "player"))).exists():
        return redirect("evening-player", visit.club.slug, evening.pk, player)
    return redirect(evening)


def _do(club: Club, write: Write, evening: Evening, fields: QueryDict) -> None:
    wish, seen, player = fields.get("do"), id_in(fields, "round"), id_in(fields, "player")
    if wish == "draw":
        rounds.draw_round(club, write, evening=evening, number=id_in(fields, "number"))
    elif wish == "again":
        rounds.draw_again(club, write, evening=evening, round_pk=seen)
    elif wish == "drop":
        scores_too = "scores_too" in fields
        rounds.drop_round(club, write, evening=evening, round_pk=seen, scores_too=scores_too)
    elif wish == "bring-back" and (row := evening.rounds.filter(pk=seen).first()):
        rounds.bring_back(club, write, row=row)
    elif wish in ("left", "stayed"):
        left = wish == "left"
        leaving.set_left(club, write, evening=evening, player=player, round_pk=seen, left=left)
    elif wish in ("stays", "moves"):
        attending.set_stays(club, write, evening=evening, player=player, stays=wish == "stays")
    elif wish == "reopen":
        closing.reopen(club, write, evening=evening)
    elif wish in ("hide", "unhide"):
        closing.set_hidden(club, write, evening=evening, hidden=wish == "hide")


@access.club(Need.MEMBER)
@form_page
def settings(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening, conflict = evening_of(visit, pk), ""
    saved = Terms.of(evening)
    form, version = (
        TermsForm(posted(request), terms=saved),
        request.POST.get("version", saved.version),
    )
    if form.is_valid():
        with refusal_on(form):
            try:
                changing.change_terms(
                    visit.club,
                    write_of(request, visit),
                    evening=evening,
                    version=version,
                    terms=form.terms(),
                )
            except changing.TermsChanged:
                version, conflict = saved.version, terms_of(evening)
                raise
            messages.success(request, _("The settings are saved."))
            return redirect(evening)
    context = {"visit": visit, "evening": evening, "version": version, "conflict": conflict}
    return render_form(request, "evenings/settings.html", form, **context)


@access.club(Need.MEMBER)
@form_page
def close(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening, refusal = evening_of(visit, pk), ""
    if request.method == "POST":
        try:
            closing.close(
                visit.club, write_of(request, visit), evening=evening, endings=request.POST.dict()
            )
            return redirect(evening)
        except Refused as refused:
            refusal = reason_for(refused)
    elif evening.closed:
        return redirect(evening)
    state = load_evening(evening)
    tables = [
        (
            one,
            table_state(one.table, evening),
            state.names(one.table.seats),
            request.POST.get(one.mark),
        )
        for one in closing.unfinished(state)
    ]
    context = {"visit": visit, "evening": evening, "tables": tables, "refusal": refusal}
    return render(request, "evenings/close.html", context, status=422 if refusal else 200)
