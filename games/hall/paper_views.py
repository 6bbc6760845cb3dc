"""An evening for those who are not on the site: printouts, and a message for the group chat."""

from functools import cached_property

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.evenings.finding import evening_of
from games.evenings.wording import name_of, terms_of
from games.hall import printouts
from games.hall.chat_message import chat_message, stage_of
from games.hall.seats_by_name import Whereabouts, has_letters, seats_by_name
from games.ledger.evening_state import Drawn, EveningState, load_evening


class Paper:
    """Its figures are lazy, so a cached page reads none."""

    def __init__(self, visit: Visit, pk: int, number: int | None = None) -> None:
        self.visit, self.evening, self.number = visit, evening_of(visit, pk), number
        self.name, self.terms = name_of(self.evening), terms_of(self.evening)
        self.has_letters = has_letters(self.evening)

    @cached_property
    def state(self) -> EveningState:
        return load_evening(self.evening)

    @cached_property
    def drawn(self) -> Drawn:
        for drawn in self.state.rounds:
            if drawn.number == self.number:
                return drawn
        raise Http404

    def tables(self) -> list[printouts.PrintedTable]:
        return printouts.printed_tables(self.state, self.drawn)

    def by_name(self) -> list[Whereabouts]:
        return seats_by_name(self.state, self.drawn)

    def sitting_out(self) -> list[str]:
        return self.state.names(self.drawn.out)

    def slips(self) -> printouts.BlankSlips:
        return printouts.blank_slips(self.state, self.drawn)

    def stage(self) -> str:
        return stage_of(self.state)

    def result(self) -> printouts.Result:
        return printouts.result_of(self.state)

    def message(self) -> str:
        return chat_message(self.visit.club.name, self.state)

    def response(self, request: HttpRequest, template: str) -> HttpResponse:
        context = {"visit": self.visit, "evening": self.evening, "paper": self}
        return render(request, f"hall/{template}.html", context)


@access.club(Need.READ)
@require_safe
def draw(request: HttpRequest, visit: Visit, pk: int, number: int) -> HttpResponse:
    return Paper(visit, pk, number).response(request, "printed_draw")


@access.club(Need.READ)
@require_safe
def blank_slips(request: HttpRequest, visit: Visit, pk: int, number: int) -> HttpResponse:
    return Paper(visit, pk, number).response(request, "printed_slips")


@access.club(Need.READ)
@require_safe
def result(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    return Paper(visit, pk).response(request, "printed_result")


@access.club(Need.READ)
@require_safe
def message(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    return Paper(visit, pk).response(request, "message")
