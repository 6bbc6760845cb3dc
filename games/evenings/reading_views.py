"""The list of evenings, one evening, and one player's share in it."""

from collections.abc import Sequence
from typing import cast

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.cached_pages import PagedReading
from games.evenings.finding import evening_of
from games.evenings.listing import Listed, described
from games.evenings.overview import Overview
from games.evenings.own_rounds import OwnRounds
from games.evenings.wording import name_of
from games.models import Evening
from games.play.live_page import KEY_FIELDS, keyed


class Evenings(PagedReading[Evening]):
    template = "evenings/list.html"
    rows_a_page = 30

    def listed(self) -> Sequence[Evening]:
        evenings = self.club.evenings.order_by("-day", "-pk")
        return cast(
            Sequence[Evening], evenings if self.visit.is_member else evenings.filter(hidden=False)
        )

    def rows(self) -> list[Listed]:
        return described(self.paged)


@access.club(Need.READ)
@require_safe
def evening_list(request: HttpRequest, visit: Visit) -> HttpResponse:
    return Evenings(request, visit).response()


@access.club(Need.READ)
@require_safe
@marked(Mark.POLLED)
def show(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    """With `?version=` it is a poll."""
    evening, seen = evening_of(visit, pk), request.GET.get("version")
    if seen == str(evening.version):
        return HttpResponse(status=204)
    page = Overview(request, visit, evening)
    context = {"visit": visit, "page": page, "evening": evening, "keys": SafeString(KEY_FIELDS)}
    live = cache.get_or_set(
        f"evening:{visit.stamp}:{evening.stamp}:{page.query()}",
        lambda: render_to_string("evenings/live.html", context),
    )
    html = keyed(request, str(live))
    response = (
        render(request, page.template, context | {"live": html})
        if seen is None
        else HttpResponse(html)
    )
    response["Cache-Control"] = "private, no-cache"
    return response


@access.club(Need.READ)
@require_safe
def player(request: HttpRequest, visit: Visit, pk: int, player: int) -> HttpResponse:
    evening = evening_of(visit, pk)
    context = {
        "visit": visit,
        "evening": evening,
        "name": name_of(evening),
        "own": OwnRounds(evening, player),
        "runs": visit.is_member and not (evening.closed or evening.hidden),
        "keys": SafeString(KEY_FIELDS),
    }
    return HttpResponse(keyed(request, render_to_string("evenings/player.html", context, request)))
