"""Setting a round's tables by hand, and swapping two players."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import access
from games.access import Need, Visit
from games.display.form_pages import form_page, posted, refusal_on, render_form
from games.display.posting import id_in, is_repeat, write_of
from games.display.speech import reason_for
from games.evenings import rounds, swapping
from games.evenings.finding import evening_of
from games.evenings.groups_form import PartnersForm, TablesForm
from games.ledger.evening_state import Drawn, EveningState, load_evening
from games.ledger.refusals import Refused
from games.models import Evening
from scoring.draw.evening import MOST_ROUNDS


@access.club(Need.MEMBER)
@form_page
def by_hand(request: HttpRequest, visit: Visit, pk: int, number: int) -> HttpResponse:
    """The next round, or the last one in place of its draw."""
    evening = evening_of(visit, pk)
    if not 1 <= number <= MOST_ROUNDS:
        raise Http404
    state, write = load_evening(evening), write_of(request, visit)
    form = _tables_form(request, state, _round(state, number))
    if form.is_bound and is_repeat(visit.club, write):
        return redirect(evening)
    if form.is_valid():
        instead = id_in(request.POST, "instead")
        with refusal_on(form):
            rounds.seat_by_hand(
                visit.club,
                write,
                evening=evening,
                number=number,
                tables=form.tables(),
                instead=instead,
            )
            return redirect(evening)
    context = {"visit": visit, "evening": evening, "number": number}
    return render_form(
        request, "evenings/by_hand.html", form, drawn=_round(state, number), **context
    )


def _tables_form(
    request: HttpRequest, state: EveningState, drawn: Drawn | None
) -> TablesForm | PartnersForm:
    sides, present = state.evening.sides, [person.pk for person in state.present]
    entrants: list[tuple[int, ...]] = [(player,) for player in present]
    if sides == Evening.Sides.FIXED_PAIRS:
        entrants = [pair for pair in state.pairs if set(pair) <= set(present)]
    kind = PartnersForm if sides == Evening.Sides.DRAWN_PARTNERS else TablesForm
    numbers = {
        player: (table.number - 1) * state.ranking.full_sides + side
        if kind is PartnersForm
        else table.number
        for table in (drawn.tables if drawn else ())
        for side, players in enumerate(table.result.sides, 1)
        for player in players
    }
    return kind(posted(request), state=state, entrants=entrants, numbers=numbers)


@access.club(Need.MEMBER)
@form_page
def swap(request: HttpRequest, visit: Visit, pk: int, number: int) -> HttpResponse:
    evening, context = evening_of(visit, pk), dict[str, object]()
    one, other = id_in(request.POST, "one"), id_in(request.POST, "other")
    if request.method == "POST":
        try:
            swapping.swap(
                visit.club,
                write_of(request, visit),
                evening=evening,
                round_pk=id_in(request.POST, "round"),
                one=one,
                other=other,
                scores_too="scores_too" in request.POST,
            )
        except Refused as refusal:
            context = {
                "refusal": reason_for(refusal),
                "asks": isinstance(refusal, swapping.ScoresMove),
            }
        else:
            return redirect(f"{evening.get_absolute_url()}?round={number}")
    state = load_evening(evening)
    drawn = _round(state, number)
    if drawn is None:
        return redirect(evening)
    table_of = {player: table.number for table in drawn.tables for player in table.own_players}
    status = 422 if context else 200
    context |= {
        "visit": visit,
        "evening": evening,
        "drawn": drawn,
        "people": [(one, table_of.get(one.pk), one.pk in drawn.out) for one in state.came],
        "chosen": [("one", one), ("other", other)],
    }
    return render(request, "evenings/swap.html", context, status=status)


def _round(state: EveningState, number: int) -> Drawn | None:
    return next((drawn for drawn in state.rounds if drawn.number == number), None)
