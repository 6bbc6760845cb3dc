"""Starting an evening, ticking who is there, and making pairs."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games import access
from games.access import Need, Visit
from games.display.form_pages import form_page, posted, refusal_as_message, refusal_on, render_form
from games.display.posting import id_in, is_repeat, write_of
from games.display.speech import reason_for
from games.evenings import attending, pairing, rounds, starting
from games.evenings.finding import evening_of
from games.evenings.groups_form import PairsForm
from games.evenings.listing import open_evenings
from games.evenings.terms import usual_terms
from games.evenings.terms_form import TermsForm
from games.evenings.ticks_form import Ticks
from games.evenings.wording import terms_of
from games.ledger.evening_state import load_evening
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Evening


@access.club(Need.MEMBER)
@form_page
def new(request: HttpRequest, visit: Visit) -> HttpResponse:
    club, usual, rival = visit.club, usual_terms(visit.club), None
    form, ticks = TermsForm(posted(request), terms=usual), Ticks(club, posted=posted(request))
    if form.is_valid():
        write, another = write_of(request, visit), "another" in request.POST
        with refusal_on(form):
            try:
                made = starting.start(
                    club, write, terms=form.terms(), arrivals=ticks.arrivals(), another=another
                )
            except starting.AlreadyOpen as refusal:
                rival = refusal.evening
                raise
            return _begin(request, write, club.evenings.get(pk=made.subject["evening"]))
    return render_form(
        request,
        "evenings/new.html",
        form,
        visit=visit,
        ticks=ticks,
        rival=rival,
        running=lambda: open_evenings(club),
        usual=terms_of(Evening(**usual.fields())),
    )


def _begin(request: HttpRequest, write: Write, evening: Evening) -> HttpResponse:
    if evening.sides == Evening.Sides.FIXED_PAIRS and evening.attendances.exists():
        return redirect("evening-pairs", evening.club.slug, evening.pk)
    if "later" not in request.POST:
        _draw_first(request, write, evening)
    return redirect(evening)


def _draw_first(request: HttpRequest, write: Write, evening: Evening) -> None:
    with refusal_as_message(request):
        rounds.draw_round(evening.club, write.step("draw"), evening=evening, number=1)


@access.club(Need.MEMBER)
@form_page
def players(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening = evening_of(visit, pk)
    present = evening.attendances.filter(present=True).values_list("player", flat=True)
    ticks = Ticks(visit.club, list(present), posted(request))
    context: dict[str, object] = {"visit": visit, "evening": evening, "ticks": ticks}
    if request.method != "POST":
        return render(request, "evenings/players.html", context)
    answers = {
        name.removeprefix("leaves-"): str(answer)
        for name, answer in request.POST.items()
        if name.startswith("leaves-")
    }
    try:
        attending.attend(
            visit.club,
            write_of(request, visit),
            evening=evening,
            arrivals=ticks.arrivals(),
            leaving=ticks.leaving(),
            answers=answers,
        )
    except attending.StillAtTable as refusal:
        context["leavers"] = refusal.leavers
    except Refused as refusal:
        context["refusal"] = reason_for(refusal)
    else:
        if len(pairing.waiting(load_evening(evening))) > 1:
            return redirect("evening-pairs", visit.club.slug, evening.pk)
        return redirect(evening)
    return render(request, "evenings/players.html", context, status=422)


@access.club(Need.MEMBER)
@form_page
def pairs(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening = evening_of(visit, pk)
    if evening.sides != Evening.Sides.FIXED_PAIRS:
        messages.info(request, _("This evening has no fixed pairs."))
        return redirect(evening)
    state = load_evening(evening)
    free = [person.pk for person in pairing.open_to_pairing(state)]
    whole = (pair for pair in pairing.usual_pairs(state) if set(pair) <= set(free))
    numbers = {player: number for number, pair in enumerate(whole, 1) for player in pair}
    entrants = [(player,) for player in free]
    form = PairsForm(posted(request), state=state, entrants=entrants, numbers=numbers)
    write = write_of(request, visit)
    asked: Sequence[pairing.TwoResults] = ()
    if form.is_bound and is_repeat(visit.club, write):
        return redirect(evening)
    if form.is_valid():
        made = list(form.groups().values())
        alone = [player for player in free if not any(player in pair for pair in made)]
        keeps = [id_in(request.POST, name) for name in request.POST if name.startswith("keeps-")]
        with refusal_on(form):
            try:
                pairing.set_pairs(
                    visit.club, write, evening=evening, pairs=made, alone=alone, keeps=keeps
                )
            except pairing.BothHavePlayed as refusal:
                asked = refusal.pairs
                raise
            if "draw" in request.POST:
                _draw_first(request, write, evening)
            return redirect(evening)
    return render_form(
        request, "evenings/pairs.html", form, visit=visit, evening=evening, asked=asked
    )
