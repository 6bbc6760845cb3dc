"""The match page, and the poll that keeps it up to date."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.ledger.loading import load
from games.models import Match
from games.play.cached_match import cached_live, cached_page, cached_snapshot, with_snapshot
from games.play.entry_forms import values_of
from games.play.evening_table import table_heading
from games.play.live_page import Live, keyed
from games.play.queue_answers import wants_json
from games.play.returned_form import Filled
from games.play.undoable import undone_manche
from scoring.entries import Log, Manche, Way
from scoring.notation import write_entry


@access.match(Need.READ)
@require_safe
def show(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    stored = load(match) if "again" in request.GET else None
    if stored and (entry := undone_manche(match, stored.state)):
        state = stored.state
        if isinstance(entry, Log):
            manche = Manche(state.dealer, entry)
            text = write_entry(manche, state.names, state.seating, state.rules)
            filled = Filled("typed", {"text": [text]})
        else:
            filled = Filled(entry.way, values_of(entry, state))
        live = with_snapshot(Live(visit, stored, filled=filled))
        return page(request, visit, match, keyed(request, live))
    way = next((way for way in Way if way == request.GET.get("way")), None)
    return page(request, visit, match, cached_page(request, visit, match, way))


@access.match(Need.READ)
@require_safe
@marked(Mark.POLLED)
def poll(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    if request.GET.get("version") == str(match.version):
        return HttpResponse(status=204)
    headers = {"Wippen-Outcome": "changed", "Cache-Control": "no-store"}
    if wants_json(request):
        return HttpResponse(cached_snapshot(visit, match), "application/json", headers=headers)
    return HttpResponse(cached_live(request, visit, match), headers=headers)


def page(
    request: HttpRequest, visit: Visit, match: Match, live: SafeString, status: int = 200
) -> HttpResponse:
    context = {
        "visit": visit,
        "match": match,
        "live": live,
        "title": table_heading(match) or match.title,
    }
    response = render(request, "play/page.html", context, status=status)
    response["Cache-Control"] = "private, no-cache"
    return response
