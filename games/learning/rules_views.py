"""The rules page: of a preset, of a club, or of one of its matches."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.learning.rulebook import Rulebook
from games.ledger.stored_json import rules_from_json
from games.models import Club, Match
from scoring.rules import CLASSIC, OPEN, PRESETS, End


@access.anyone
@require_safe
def preset_rules(request: HttpRequest) -> HttpResponse:
    rules = PRESETS.get(request.GET.get("preset") or CLASSIC.preset)
    if rules is None:
        raise Http404
    return render(request, "learning/rules.html", {"book": Rulebook(rules, OPEN)})


@access.anyone
def club_rules(request: HttpRequest, slug: str) -> HttpResponseBase:
    """Picks one of two guarded views, since a link to watch one match opens that match's rules."""
    if "match" not in request.GET:
        return _of_club(request, slug=slug)
    try:
        uuid = UUID(request.GET["match"])
    except ValueError:
        raise Http404 from None
    return _of_match(request, slug=slug, uuid=uuid)


@access.club(Need.READ)
@require_safe
def _of_club(request: HttpRequest, visit: Visit) -> HttpResponse:
    return render(request, "learning/rules.html", {"visit": visit, "book": _book(visit.club)})


@access.match(Need.READ)
@require_safe
def _of_match(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    context = {"visit": visit, "match": match, "book": _book(match)}
    return render(request, "learning/rules.html", context)


def _book(holder: Club | Match) -> Rulebook:
    return Rulebook(rules_from_json(holder.rules), End.parse(holder.end))
