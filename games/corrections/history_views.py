"""Who changed what in a match, and taking the latest change back."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games import access
from games.access import Need, Visit
from games.corrections.history import history_of
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Match
from games.play.undoing import undo

PAGE_DIGITS = 4


@access.match(Need.READ)
@require_safe
def history(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    asked = request.GET.get("page", "")
    page = max(int(asked), 1) if asked.isdecimal() and len(asked) <= PAGE_DIGITS else 1
    context = {
        "visit": visit,
        "match": match,
        "page": page,
        "may_correct": visit.may(Need.RECORD, match),
        "read_history": partial(history_of, match, page),
    }
    return render(request, "corrections/history.html", context)


@access.match(Need.RECORD)
@require_POST
def take_back(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    try:
        undo(visit.club, write_of(request, visit), match=match, key=request.POST.get("change", ""))
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
    else:
        messages.success(request, _("The change is taken back."))
    return redirect("match-history", visit.club.slug, match.uuid)
