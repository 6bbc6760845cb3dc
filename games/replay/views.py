"""Stepping through a logged manche."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games import access
from games.access import Need, Visit
from games.display.htmx import HtmxRequest
from games.ledger.loading import load
from games.models import Match
from games.replay.steps import Replay, replay_of
from scoring.cards import FULL_PACK
from scoring.entries import Log

_STEPS = {str(step): step for step in range(len(FULL_PACK))}


@access.match(Need.READ)
@require_safe
@vary_on_headers("HX-Request")
def replay(request: HtmxRequest, visit: Visit, match: Match, key: str) -> HttpResponse:
    at = _STEPS.get(request.GET.get("at", ""), 0)

    def read_replay() -> Replay | None:
        state = load(match).state
        index = state.index_of(key)
        if index is None:
            raise Http404
        log = state.manches[index].entry
        return replay_of(state, index, log, at) if isinstance(log, Log) and log.table else None

    context = {
        "visit": visit,
        "match": match,
        "key": key,
        "at": at,
        "may_correct": visit.may(Need.RECORD, match),
        "read_replay": read_replay,
    }
    part = "#step" if request.htmx else ""
    return render(request, f"replay/replay.html{part}", context)
