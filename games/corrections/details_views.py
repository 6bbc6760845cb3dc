"""A match's details, and reopening, hiding and bringing it back."""

from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games import access
from games.access import Need, Visit
from games.corrections.comparisons import differences
from games.corrections.details import change_details
from games.corrections.details_form import DetailsForm
from games.corrections.questions import answers_in, said
from games.corrections.surprises import Surprising
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.loading import load
from games.ledger.refusals import OutOfDate, Refused
from games.models import Match
from games.play import matches
from games.play.scoreline import totals_of


@access.match(Need.RECORD)
@require_http_methods(["GET", "HEAD", "POST"])
def details(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    def form_of(data: QueryDict | None) -> DetailsForm:
        return DetailsForm(data, state=load(match).state, zone=visit.club.zone)

    if request.method != "POST":
        # Lazy, since its fields are cached.
        unsent = cast(DetailsForm, SimpleLazyObject(lambda: form_of(None)))
        return _page(request, visit, match, unsent, 200)
    form = form_of(request.POST)
    if not form.is_valid():
        return _page(request, visit, match, form, 422)
    try:
        change_details(
            visit.club,
            write_of(request, visit),
            match=match,
            version=form.cleaned_data["version"],
            details=form.cleaned_data["details"],
            **answers_in(request.POST),
        )
    except OutOfDate as refusal:
        match.refresh_from_db()
        state, kept = load(match).state, request.POST.copy()
        kept["version"] = state.details_version
        both = differences(state, form.cleaned_data["details"])
        form = DetailsForm(kept, state=state, zone=visit.club.zone)
        return _page(
            request, visit, match, form, 409, conflict=reason_for(refusal), differences=both
        )
    except Surprising as refusal:
        surprises = said(refusal.surprises, refusal.state)
        return _page(request, visit, match, form, 422, surprises=surprises, question=refusal)
    except Refused as refusal:
        form.add_error(None, reason_for(refusal))
        return _page(request, visit, match, form, 422)
    messages.success(request, _("The details are saved."))
    return redirect("match", visit.club.slug, match.uuid)


@access.match(Need.RECORD)
@require_POST
def status(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    write, wish = write_of(request, visit), request.POST.get("do")
    try:
        if wish == "reopen":
            matches.reopen(visit.club, write, match=match)
        elif wish in ("hide", "unhide"):
            matches.set_hidden(visit.club, write, match=match, hidden=wish == "hide")
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
    return redirect("match", visit.club.slug, match.uuid)


def _page(
    request: HttpRequest, visit: Visit, match: Match, form: DetailsForm, code: int, **more: object
) -> HttpResponse:
    context = {
        "visit": visit,
        "match": match,
        "form": form,
        "totals": lambda: totals_of(form.state),
        "known": lambda: (
            visit.club.players.filter(merged_into=None).order_by("folded").values_list("name")
        ),
    }
    return render(request, "corrections/details.html", context | more, status=code)
