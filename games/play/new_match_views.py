import json
from dataclasses import asdict
from typing import Any

from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.display.cached_pages import state_shown
from games.display.posting import attempt, write_of
from games.display.wording import played_in_words
from games.ledger.state import MatchState
from games.ledger.stored_json import Json, rules_from_json, rules_to_json
from games.models import Match
from games.play import matches
from games.play.cached_match import cached_snapshot
from games.play.dating import Dated, handed_on
from games.play.new_match_form import NewMatchForm
from games.play.queue_answers import uuid_in, wants_json
from games.play.regulars import Names, Offer, names_in
from scoring.names import tidy
from scoring.rules import End


@access.club(Need.RECORD)
@require_http_methods(["GET", "POST"])
def new_match(request: HttpRequest, visit: Visit) -> HttpResponse:
    """With `?after=`, the seats of that match are filled in, and starting this one ends it.

    As JSON it gives what a phone needs to seat a match by itself, and a new CSRF cookie.
    """
    club, previous = visit.club, _previous(request, visit)
    names = cache.get_or_set(f"names:{visit.stamp}", lambda: names_in(club))
    assert names is not None
    if request.method == "GET" and wants_json(request):
        get_token(request)
        return JsonResponse(_roster(visit, names), headers={"Cache-Control": "no-store"})
    old = state_shown(visit, previous) if previous else None
    seating_only = "seat" in request.POST
    form = NewMatchForm(
        request.POST if request.method == "POST" and not seating_only else None,
        club=club,
        known=names.known,
        seated=_seated(request, old),
        rules=old.rules if old else rules_from_json(club.rules),
        end=old.end if old else End.parse(club.end),
        initial=request.POST.dict() if seating_only else _handed_down(old),
    )
    revision = attempt(
        form,
        lambda: matches.start(club, write_of(request, visit), previous=previous, **form.terms()),
    )
    if revision and revision.match:
        return redirect("match", club.slug, revision.match.uuid)
    dated = handed_on(club, previous) if previous and not form["day"].value() else None
    seating = {
        "offer": Offer(names.offered, form.seated),
        "follows": previous is not None,
        "ends_one": previous and previous.status == Match.Status.PLAYING,
        "handed_on": dated and played_in_words(dated),
    }
    context = {
        "visit": visit,
        "form": form,
        "seating": seating,
        "previous": previous,
        "starts_now": request.POST.get("dated") == Dated.NOW,
        "sure": request.POST.getlist("new"),
        "roster": _roster(visit, names),
        "snapshot": lambda: json.loads(cached_snapshot(visit, previous)) if previous else None,
    }
    return render(request, "play/new.html", context, status=422 if form.is_bound else 200)


def _roster(visit: Visit, names: Names) -> Json:
    club = visit.club
    return {
        "names": names.offered,
        "zone": club.time_zone,
        "rules": rules_to_json(rules_from_json(club.rules)),
        "end": asdict(End.parse(club.end)),
    }


def _handed_down(old: MatchState | None) -> dict[str, Any]:
    return {"title": old.title, "side_size": len(old.seating.sides[0])} if old else {}


def _previous(request: HttpRequest, visit: Visit) -> Match | None:
    if "after" not in request.GET:
        return None
    match = get_object_or_404(visit.club.matches, uuid=uuid_in(request.GET["after"]))
    if match.evening_id or not (visit.may(Need.READ, match) and visit.may(Need.ADD, match)):
        raise Http404
    return match


def _seated(request: HttpRequest, old: MatchState | None) -> list[str]:
    """Without a script, a tap on a name (`seat`) comes here to seat or unseat that player."""
    if request.method == "GET":
        return list(old.names) if old else []
    typed, _, meant = request.POST.get("meant", "").partition("\t")
    seated = [tidy(name) for name in request.POST.getlist("player")]
    seated = [meant if name == typed else name for name in seated if name]
    if tapped := request.POST.get("seat"):
        return (
            [name for name in seated if name != tapped] if tapped in seated else [*seated, tapped]
        )
    return seated
