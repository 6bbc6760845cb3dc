"""Every write of the match page, from a plain form or from the browser's queue.

The queue takes nothing but `Wippen-Outcome` for an answer: `saved`; `refused`, for an entry that
comes back to be mended; or `dropped`, for any other write. It asks for JSON. A page of version 1
names itself in `Wippen-Queue`, and gets the parts of the page that it swaps.
"""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.htmx import HtmxRequest
from games.ledger.loading import load, load_fresh
from games.ledger.refusals import Impossible, Refused
from games.ledger.writes import Write
from games.models import Match, Revision
from games.play import matches, queue_answers
from games.play.dating import dated_as
from games.play.entering import Choices, enter
from games.play.entry_forms import UnknownForm, Values, first, seat_in
from games.play.live_page import Live, keyed
from games.play.match_views import page
from games.play.move_forms import ENTRIES, read_given
from games.play.queue_answers import dated_write, uuid_in, wants_json
from games.play.returned_form import checked, refused
from games.play.undoing import undo
from scoring.entries import Way

DECLARATIONS = {
    "finish": matches.finish,
    "abandon": matches.abandon,
    "reopen": matches.reopen,
}


@access.match(Need.ADD)
@require_http_methods(["GET", "POST"])
@marked(Mark.CHAINS_KEYS)
def save(request: HtmxRequest, visit: Visit, match: Match) -> HttpResponse:
    if request.method == "GET":
        return redirect("match", visit.club.slug, match.uuid)
    values = dict(request.POST.lists())
    form = first(values, "form")
    try:
        revision = _write(visit, dated_write(request, visit), match, form, values)
    except Refused as refusal:
        return _come_back(request, visit, match, values, refusal)
    if wants_json(request):
        return queue_answers.saved(visit, revision, match)
    landed = _landing(visit, revision)
    if "Wippen-Queue" not in request.headers:
        return redirect("match", visit.club.slug, landed.uuid)
    return _answer(request, Live(visit, load_fresh(visit.club, landed)), "saved", 200)


@access.match(Need.ADD)
@require_http_methods(["GET", "POST"])
def check(request: HtmxRequest, visit: Visit, match: Match) -> HttpResponse:
    """The points that an entry would score. Nothing is saved."""
    values = dict(request.POST.lists())
    form = first(values, "form")
    if form not in ENTRIES:
        return redirect("match", visit.club.slug, match.uuid)
    stored = load(match)
    filled = checked(stored.state, form, values)
    if request.htmx:
        answer = render(request, "play/preview.html", {"filled": filled, "state": stored.state})
        answer["Wippen-Outcome"] = "checked"
        return answer
    return page(request, visit, match, Live(visit, stored, filled=filled).render(request))


def _write(visit: Visit, write: Write, match: Match, form: str, values: Values) -> Revision:
    club, dated = visit.club, dated_as(first(values, "dated"))
    if form in ENTRIES:
        return enter(
            club,
            write,
            match=match,
            given=lambda state: read_given(form, values, state),
            after=first(values, "after"),
            lineup=first(values, "lineup"),
            choices=Choices(
                # A tapped move has been played already, so its warning comes with the table.
                accept=form == "tapped" or "accept" in values,
                instead=first(values, "instead"),
                play_on="play_on" in values,
                rematch="rematch" in values,
                seen=first(values, "rematch"),
                dated=dated,
                keep_finished="keep_finished" in values,
                keep_log="keep_log" in values,
                unlogged="unlogged" in values,
                dealer=seat_in(first(values, "dealt")),
            ),
        )
    if form in DECLARATIONS:
        return DECLARATIONS[form](club, write, match=match)
    if form == "rematch":
        seen, uuid = first(values, "seen"), uuid_in(first(values, "id"))
        return matches.rematch(
            club, write, match=match, seen=seen, dated=dated, uuid=uuid, seen_over="over" in values
        )
    if form == "undo":
        return undo(club, write, match=match, key=first(values, "target"))
    if form == "unhide":
        return matches.set_hidden(club, write, match=match, hidden=False)
    if form == "dealer" and (dealer := seat_in(first(values, "dealer"))) is not None:
        return matches.set_dealer(club, write, match=match, dealer=dealer)
    raise UnknownForm


def _landing(visit: Visit, revision: Revision) -> Match:
    """The match to show next: after a rematch the new one, and after its undoing the old."""
    match = revision.match
    assert match is not None
    back = match.previous if revision.action == Revision.Action.UNDO and match.hidden else None
    return back if back and visit.may(Need.READ, back) else match


def _come_back(
    request: HtmxRequest, visit: Visit, match: Match, values: Values, refusal: Refused
) -> HttpResponse:
    stored, form = load_fresh(visit.club, match), first(values, "form")
    live = Live(visit, stored, filled=refused(stored, form, values, refusal))
    outcome = "refused" if form in ENTRIES else "dropped"
    status = 422 if isinstance(refusal, Impossible) else 409
    if wants_json(request):
        return queue_answers.returned(live, outcome, status)
    return _answer(request, live, outcome, status)


def _answer(request: HtmxRequest, live: Live, outcome: str, status: int) -> HttpResponse:
    seen = request.headers.get("Wippen-Queue")
    if seen is None:
        return page(request, live.visit, live.match, live.render(request), status)
    # A move that carries a log on changes the table alone, if the phone has seen all before it.
    small = (
        outcome == "saved"
        and seen == str(live.match.version - 1)
        and ENTRIES.get(request.POST.get("form", "")) is Way.MOVES
        and live.state.open_log is not None
        and live.state.manches[-1].key != live.state.head
    )
    html = keyed(request, live.swapped("#after-a-move" if small else ""))
    headers = {"Wippen-Outcome": outcome, "Wippen-Match": live.url}
    return HttpResponse(html, status=status, headers=headers)
