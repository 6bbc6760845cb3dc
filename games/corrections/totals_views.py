"""Entering and correcting a match's totals, and going back to manches."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games import access
from games.access import Need, Visit
from games.corrections.comparisons import totals_in_words
from games.corrections.questions import answers_in, said
from games.corrections.surprises import Surprising
from games.corrections.totals import doubts_about, set_totals, with_totals
from games.corrections.totals_form import TotalsForm
from games.display.form_pages import form_page, posted, tell_once
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.loading import load, load_fresh
from games.ledger.refusals import OutOfDate, Refused
from games.models import Match
from scoring.rules import Until
from scoring.totals import BY_WINS


@access.match(Need.RECORD)
@form_page
def totals(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    if request.POST.get("do") == "clear":
        return _clear(request, visit, match)
    form = TotalsForm(posted(request), state=load(match).state)
    if not form.is_valid():
        return _page(request, visit, match, form, 422 if form.is_bound else 200)
    try:
        _set(request, visit, match, form.cleaned_data["totals"])
    except OutOfDate as refusal:
        return _conflict(request, visit, match, reason_for(refusal))
    except Surprising as refusal:
        surprises = said(refusal.surprises, refusal.state)
        return _page(request, visit, match, form, 422, question=surprises)
    except Refused as refusal:
        form.add_error(None, reason_for(refusal))
        return _page(request, visit, match, form, 422)
    tell_once(request, messages.SUCCESS, _("The totals are saved."))
    return redirect("match", visit.club.slug, match.uuid)


def _clear(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    try:
        _set(request, visit, match, None)
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
        return redirect("match-totals", visit.club.slug, match.uuid)
    tell_once(
        request, messages.SUCCESS, _("The totals are removed. The history can bring them back.")
    )
    return redirect("match", visit.club.slug, match.uuid)


def _set(request: HttpRequest, visit: Visit, match: Match, given: tuple[int, ...] | None) -> None:
    set_totals(
        visit.club,
        write_of(request, visit),
        match=match,
        totals=given,
        version=request.POST.get("version", ""),
        is_seen=answers_in(request.POST)["is_seen"],
    )


def _conflict(request: HttpRequest, visit: Visit, match: Match, reason: str) -> HttpResponse:
    """Now that the user sees what is saved, the form may name that version."""
    state, kept = load_fresh(visit.club, match).state, request.POST.copy()
    kept["version"] = state.score_version
    form, saved = TotalsForm(kept, state=state), state.has_score and totals_in_words(state)
    return _page(request, visit, match, form, 409, conflict=reason, saved=saved)


def _page(
    request: HttpRequest, visit: Visit, match: Match, form: TotalsForm, code: int, **more: object
) -> HttpResponse:
    state = form.state
    context = {
        "visit": visit,
        "match": match,
        "form": form,
        "state": state,
        "obstacle": BY_WINS.message if state.end.until is Until.WINS else None,
        "on_clearing": said(doubts_about(state, with_totals(state, None)), state),
    }
    return render(request, "corrections/totals.html", context | more, status=code)
