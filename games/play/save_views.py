"""Every write of the match page, from a plain form or from the browser's queue.

The queue names itself in `Wippen-Queue`, and takes nothing but `Wippen-Outcome` for an answer:
`saved`; `refused`, for an entry that comes back to be mended; or `dropped`, for any other write.
"""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.display.htmx import HtmxRequest
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.loading import Stored, load, load_fresh
from games.ledger.refusals import Impossible, KeyReused, Refused
from games.ledger.state import MatchState
from games.ledger.writes import Write
from games.models import Match, Revision
from games.play import matches
from games.play.dating import dated_as
from games.play.endings import can_stay_finished, reopens
from games.play.entering import Choices, MatchOver, Overtaken, enter, manche_at
from games.play.entry_forms import Values, first
from games.play.live_page import Live
from games.play.match_views import page
from games.play.move_forms import ENTRIES, read_given
from games.play.places import Place, current_place, place_after
from games.play.returned_form import Clash, Filled
from games.play.sheet_lines import Line, line_for
from games.play.undoing import undo
from scoring.entries import Way
from scoring.phrases import phrase

DECLARATIONS = {
    "finish": matches.finish,
    "abandon": matches.abandon,
    "reopen": matches.reopen,
}


@access.match(Need.RECORD)
@require_http_methods(["GET", "POST"])
def save(request: HtmxRequest, visit: Visit, match: Match) -> HttpResponse:
    if request.method == "GET":
        return redirect("match", visit.club.slug, match.uuid)
    values = dict(request.POST.lists())
    form = first(values, "form")
    try:
        revision = _write(visit, write_of(request, visit), match, form, values)
    except Refused as refusal:
        stored = load_fresh(visit.club, match)
        live = Live(visit, stored, filled=_refused(stored, form, values, refusal))
        outcome = "refused" if form in ENTRIES else "dropped"
        return _answer(request, live, outcome, 422 if isinstance(refusal, Impossible) else 409)
    landed = _landing(visit, revision)
    if "Wippen-Queue" not in request.headers:
        return redirect("match", visit.club.slug, landed.uuid)
    return _answer(request, Live(visit, load_fresh(visit.club, landed)), "saved", 200)


@access.match(Need.RECORD)
@require_http_methods(["GET", "POST"])
def check(request: HtmxRequest, visit: Visit, match: Match) -> HttpResponse:
    """The points that an entry would score. Nothing is saved."""
    values = dict(request.POST.lists())
    form = first(values, "form")
    if form not in ENTRIES:
        return redirect("match", visit.club.slug, match.uuid)
    stored = load(match)
    state = stored.state
    try:
        line = _line(state, current_place(state), form, values)
        filled = Filled(form, values, line.problems, preview=line)
    except Impossible as refusal:
        filled = Filled(form, values, refusal.problems)
    if request.htmx:
        return render(request, "play/preview.html", {"filled": filled, "state": state})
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
            ),
        )
    if form in DECLARATIONS:
        return DECLARATIONS[form](club, write, match=match)
    if form == "rematch":
        return matches.rematch(club, write, match=match, seen=first(values, "seen"), dated=dated)
    if form == "undo":
        return undo(club, write, match=match, key=first(values, "target"))
    if form == "unhide":
        return matches.set_hidden(club, write, match=match, hidden=False)
    if form == "dealer" and (dealer := first(values, "dealer")[:2]).isdecimal():
        return matches.set_dealer(club, write, match=match, dealer=int(dealer))
    raise Refused(
        "unknown_form",
        phrase("This form is not one of this page's. Reload the page and try again."),
    )


def _landing(visit: Visit, revision: Revision) -> Match:
    """The match to show next: after a rematch the new one, and after its undoing the old."""
    match = revision.match
    assert match is not None
    back = match.previous if revision.action == Revision.Action.UNDO and match.hidden else None
    return back if back and visit.may(Need.READ, back) else match


def _refused(stored: Stored, form: str, values: Values, refusal: Refused) -> Filled:
    state = stored.state
    if form not in ENTRIES:
        return Filled(notice=reason_for(refusal))
    if isinstance(refusal, Impossible):
        return Filled(form, values, refusal.problems)
    place = refusal.place if isinstance(refusal, Overtaken) else None
    if isinstance(refusal, KeyReused):
        place = place_after(stored, first(values, "after"))
    if place and place.index < len(state.manches):
        clash = _clash(state, place.index, _line_if_possible(state, place, form, values))
        return Filled(form, values, notice=reason_for(refusal), clash=clash)
    if isinstance(refusal, MatchOver):
        mine = _line_if_possible(state, current_place(state), form, values)
        return Filled(
            form, values, notice=reason_for(refusal), clash=Clash(mine, None, "", state.head)
        )
    anew = {name: value for name, value in values.items() if name not in ("after", "instead")}
    return Filled(form, anew, notice=reason_for(refusal))


def _clash(state: MatchState, index: int, mine: Line | None) -> Clash:
    kept = state.manches[index]
    replaced = (
        state.spliced(index, index + 1, kept._replace(entry=mine.manche.entry)) if mine else state
    )
    return Clash(
        mine=mine,
        theirs=line_for(state, index, kept.manche),
        version=state.manche_version(index),
        head=kept.head,
        reopens=reopens(state, replaced),
        can_stay_finished=can_stay_finished(state, replaced),
    )


def _line(state: MatchState, place: Place, form: str, values: Values) -> Line:
    return line_for(state, place.index, manche_at(state, place, read_given(form, values, state)))


def _line_if_possible(state: MatchState, place: Place, form: str, values: Values) -> Line | None:
    try:
        return _line(state, place, form, values)
    except Impossible:
        return None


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
    html = live.render(request, "#after-a-move" if small else "")
    headers = {"Wippen-Outcome": outcome, "Wippen-Match": live.url}
    return HttpResponse(html, status=status, headers=headers)
