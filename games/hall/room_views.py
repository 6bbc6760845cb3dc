"""The screen for the room, and its poll."""

from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.access.links import evening_link
from games.access.route_marks import Mark, marked
from games.display.qr_codes import Address, address_of
from games.evenings.finding import evening_of
from games.evenings.wording import name_of
from games.hall.cached_room import cached_room
from games.hall.room import View
from games.hall.seats_by_name import has_letters
from games.models import Evening

SECONDS_A_PAGE = 6
# Revoking or making the evening's link leaves its version as it is.
SECONDS_A_CODE = 30


@access.club(Need.READ)
@require_safe
@marked(Mark.POLLED)
def room(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    """With `?version=` it is a poll. With `?plain` the clock turns its pages, for no script."""
    evening, seen = evening_of(visit, pk), request.GET.get("version")
    if seen == str(evening.version):
        return HttpResponse(status=204)
    drawing, now = cached_room(visit, evening), timezone.now()
    screen = drawing.screen
    has_code = visit.is_member and screen.view is not View.STANDING
    lasts = [SECONDS_A_CODE] if has_code else []
    if screen.until:
        lasts.append(max(1, ceil((screen.until - now).total_seconds())))
    context = {
        "visit": visit,
        "evening": evening,
        "name": name_of(evening),
        "screen": screen,
        "lines": drawing.whole,
        "lettered": has_letters(evening),
        "seconds_a_page": SECONDS_A_PAGE,
        "seconds_left": min(lasts, default=None),
        "address": _to_scan(request, evening) if has_code else None,
    }
    if "plain" in request.GET:
        page = int(now.timestamp()) // SECONDS_A_PAGE % len(drawing.pages)
        context.update(plain=True, lines=drawing.pages[page])
        context.update(page=page + 1, pages=len(drawing.pages))
    response = render(request, "hall/room.html" + ("" if seen is None else "#room"), context)
    # A member's holds the evening's link.
    response["Cache-Control"] = "no-store"
    return response


def _to_scan(request: HttpRequest, evening: Evening) -> Address | None:
    link = evening_link(evening)
    address = link and address_of(request, reverse("link", args=[link.secret]))
    return address if address and not address.is_loopback else None
