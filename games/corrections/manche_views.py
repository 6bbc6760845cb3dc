"""Changing, inserting and removing a manche."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.corrections import correcting
from games.corrections.comparisons import version_of
from games.corrections.manche_form import CorrectionForm, Mends, Slot
from games.corrections.mending_draft import Draft
from games.corrections.questions import answers_in, said
from games.corrections.surprises import Surprising, lost_moves
from games.display.cached_pages import state_shown
from games.display.htmx import HtmxRequest
from games.display.posting import write_of
from games.display.speech import reason_for, voice
from games.display.wording import WAYS
from games.ledger.loading import load
from games.ledger.refusals import Impossible, OutOfDate, Refused
from games.ledger.versions import mark_of
from games.models import Match
from scoring.entries import Log, Manche, Way
from scoring.totals import BOTH


@access.match(Need.RECORD)
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HtmxRequest, visit: Visit, match: Match, key: str) -> HttpResponse:
    if request.POST.get("do") == "remove":
        return _remove(request, visit, match, key)
    state = state_shown(visit, match)
    index = state.index_of(key)
    if index is not None:
        return _answer(request, visit, match, Slot(state, index))
    if request.method != "POST":
        raise Http404
    # Someone has removed the manche. What was typed can still go back in where it stood.
    places = range(state.complete_manches + 1)
    index = next((i for i in places if str(i + 1) == request.POST.get("number")), places[-1])
    form = CorrectionForm(Slot(state, index, is_gap=True), dict(request.POST.lists()))
    if request.htmx:
        return _check(request, visit, match, form)
    return _conflict(request, visit, match, form, _("This manche was removed in the meantime."))


@access.match(Need.RECORD)
@require_http_methods(["GET", "HEAD", "POST"])
def insert(request: HtmxRequest, visit: Visit, match: Match, number: int) -> HttpResponse:
    state = state_shown(visit, match)
    if state.totals is not None and request.method != "POST":
        messages.warning(request, voice().say(BOTH.message))
        return redirect("match-totals", visit.club.slug, match.uuid)
    index = min(max(number - 1, 0), len(state.manches))
    return _answer(request, visit, match, Slot(state, index, is_gap=True))


def _answer(request: HtmxRequest, visit: Visit, match: Match, slot: Slot) -> HttpResponse:
    if request.method != "POST":
        mends = _mends(slot, request.GET.get("draft", ""))
        form = CorrectionForm.starting(slot, request.GET.get("way", ""), mends)
        return _page(request, visit, match, form, judged=False)
    mends = _mends(slot, request.POST.get("draft", ""))
    form = CorrectionForm(slot, dict(request.POST.lists()), mends)
    if request.POST.get("do") == "check":
        return _check(request, visit, match, form)
    if isinstance(form.read, Impossible):
        return _page(request, visit, match, form, status=422)
    if request.POST.get("do") == "mend" and slot.kept and isinstance(form.read.entry, Log):
        draft = Draft(slot, form.version, form.read.dealer, form.read.entry)
        args, query = [visit.club.slug, match.uuid, slot.kept.key], {"draft": draft.token}
        return redirect(
            reverse("manche-mend", args=args, query=query if draft.is_changed else None)
        )
    try:
        _save(request, visit, match, form, form.read)
    except OutOfDate as refusal:
        return _conflict(
            request, visit, match, _against_the_latest(match, form), reason_for(refusal)
        )
    except Surprising as refusal:
        surprises = said(refusal.surprises, refusal.state)
        return _page(request, visit, match, form, 422, surprises=surprises, question=refusal)
    except Refused as refusal:
        reason = (
            "" if isinstance(refusal, Impossible) and form.preview.problems else reason_for(refusal)
        )
        return _page(request, visit, match, form, status=422, refusal=reason)
    messages.success(request, _("Manche %(number)d is saved.") % {"number": slot.number})
    return redirect("match", visit.club.slug, match.uuid)


def _mends(slot: Slot, token: str) -> Mends | None:
    draft = Draft.of(slot, token) if token and slot.kept else None
    return draft.mends if draft else None


def _save(
    request: HtmxRequest, visit: Visit, match: Match, form: CorrectionForm, manche: Manche
) -> None:
    club, write, slot, version = visit.club, write_of(request, visit), form.slot, form.version
    accept = request.POST.get("accept") == mark_of(manche)
    answers = answers_in(request.POST)
    if kept := slot.kept:
        correcting.correct_manche(
            club,
            write,
            match=match,
            key=kept.key,
            version=version,
            manche=manche,
            accept=accept,
            **answers,
        )
    else:
        correcting.insert_manche(
            club,
            write,
            match=match,
            index=slot.index,
            version=version,
            manche=manche,
            accept=accept,
            **answers,
        )


def _remove(request: HtmxRequest, visit: Visit, match: Match, key: str) -> HttpResponse:
    write, version = write_of(request, visit), request.POST.get("version", "")
    try:
        correcting.remove_manche(
            visit.club, write, match=match, key=key, version=version, **answers_in(request.POST)
        )
    except Surprising as refusal:
        context = {
            "visit": visit,
            "match": match,
            "key": key,
            "version": version,
            "number": (load(match).state.index_of(key) or 0) + 1,
            "surprises": said(refusal.surprises, refusal.state),
            "question": refusal,
        }
        return render(request, "corrections/remove.html", context, status=422)
    except Refused as refusal:
        match.refresh_from_db()
        state = load(match).state
        if (index := state.index_of(key)) is not None:
            form = CorrectionForm.starting(Slot(state, index), "")
            return _page(
                request, visit, match, form, 409, judged=False, refusal=reason_for(refusal)
            )
        messages.warning(request, reason_for(refusal))
    else:
        messages.success(request, _("The manche is removed. The history can bring it back."))
    return redirect("match", visit.club.slug, match.uuid)


def _against_the_latest(match: Match, form: CorrectionForm) -> CorrectionForm:
    match.refresh_from_db()
    state, kept = load(match).state, form.slot.kept
    index = state.index_of(kept.key) if kept else None
    gap = Slot(state, min(form.slot.index, len(state.manches)), is_gap=True)
    return replace(form, slot=gap if index is None else Slot(state, index))


def _check(request: HtmxRequest, visit: Visit, match: Match, form: CorrectionForm) -> HttpResponse:
    if request.htmx:
        context = {"visit": visit, "preview": form.preview, "live": True}
        return render(request, "corrections/parts.html#preview", context)
    return _page(request, visit, match, form)


def _conflict(
    request: HtmxRequest, visit: Visit, match: Match, form: CorrectionForm, refusal: str
) -> HttpResponse:
    """Now that the user sees both versions, the form may name the latest."""
    slot, state = form.slot, form.slot.state
    form = replace(form, values={**form.values, "version": [slot.version]})
    mine = form.read if isinstance(form.read, Manche) else None
    shown = range(len(state.manches))[max(slot.index - slot.is_gap, 0) : slot.index + 1]
    rival = slot.kept.manche if slot.kept else None
    conflict = {
        "saved": [
            (i + 1, version_of(state, state.manches[i].manche, rival and mine)) for i in shown
        ],
        "mine": mine and version_of(state, mine, rival),
    }
    return _page(request, visit, match, form, 409, refusal=refusal, conflict=conflict)


def _page(
    request: HtmxRequest,
    visit: Visit,
    match: Match,
    form: CorrectionForm,
    status: int = 200,
    *,
    judged: bool = True,
    **more: object,
) -> HttpResponse:
    slot = form.slot
    context = {
        "visit": visit,
        "match": match,
        "slot": slot,
        "correction": form,
        "form": form.layout(judged=judged),
        "preview": form.preview if judged else None,
        "is_stored_way": form.way is _stored_way(slot),
        "surprises": said(lost_moves(slot.kept.entry, form.way), None) if slot.kept else [],
        "judged": judged,
        "ways": WAYS.items(),
        "is_log": _stored_way(slot) is Way.MOVES,
    }
    return render(request, "corrections/manche.html", context | more, status=status)


def _stored_way(slot: Slot) -> Way | None:
    return slot.kept.entry.way if slot.kept else None
