"""Mending single moves of a log. Nothing is written here: its Save posts to the correction page."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.corrections.manche_form import Slot
from games.corrections.mending_draft import Draft
from games.display.cached_pages import state_shown
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Match


@access.match(Need.RECORD)
@require_safe
def mend(request: HttpRequest, visit: Visit, match: Match, key: str) -> HttpResponse:
    state, query = state_shown(visit, match), request.GET
    index = state.index_of(key)
    if index is None:
        raise Http404
    draft = Draft.of(Slot(state, index), query.get("draft", ""))
    if draft is None:
        return redirect("manche-correct", visit.club.slug, match.uuid, key)
    at = next((i for i in range(len(draft.steps)) if str(i) == query.get("at")), None)
    refusal = ""
    try:
        if at is not None and (changed := _changed(draft, at, query)):
            draft, at = changed, None
    except Refused as reason:
        refusal = reason_for(reason)
    card = "" if at is None else query.get("card", "")
    at = draft.misfit if at is None else at
    context = {
        "visit": visit,
        "match": match,
        "key": key,
        "draft": draft,
        "place": None if at is None else draft.place(at, card),
        "refusal": refusal,
        "line": query.get("line", "") if refusal else "",
    }
    return render(request, "corrections/mend.html", context, status=422 if refusal else 200)


def _changed(draft: Draft, at: int, query: QueryDict) -> Draft | None:
    if "choice" in query:
        choices = draft.place(at, query.get("card", "")).choices
        moves = [move for number, move in enumerate(choices) if str(number) == query["choice"]]
        return draft.spliced(at, at + 1, *moves) if moves else None
    match query.get("do"):
        case "drop":
            return draft.spliced(at, at + 1)
        case "replace":
            return draft.spliced(at, at + 1, draft.typed(at, query.get("line", "")))
        case "insert":
            return draft.spliced(at, at, draft.typed(at, query.get("line", "")))
    return None
