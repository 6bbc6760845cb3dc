"""Names and totals for a television."""

from typing import cast

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.ledger.loading import load
from games.models import Match
from games.play.match_sheet import Sheet
from games.play.scoreline import latest_after, shown_before


@access.match(Need.READ)
@require_safe
@marked(Mark.POLLED)
def scoreboard(request: HttpRequest, visit: Visit, match: Match) -> HttpResponse:
    """With `?version=` it is a poll, which moves on to the latest match that followed this one.

    A hidden match answers no poll, and the page then goes back to the one before it.
    """
    seen = request.GET.get("version")
    if seen is not None and match.hidden:
        raise Http404
    if seen == str(match.version):
        return HttpResponse(status=204)
    # Lazy, since the board is cached.
    live = cast(Sheet, SimpleLazyObject(lambda: Sheet(visit, load(match))))
    is_over = seen is not None and match.status != Match.Status.PLAYING
    if is_over and (latest := latest_after(visit, match)):
        address = reverse("scoreboard", args=[visit.club.slug, latest.uuid])
        return HttpResponseClientRedirect(f"{address}?onward")
    back = shown_before(visit, match)
    # After moving, the first poll must ask in full, since another match may follow this one now.
    version = "" if "back" in request.GET or "onward" in request.GET else str(match.version)
    context = {"visit": visit, "live": live, "match": match, "back": back, "version": version}
    part = "" if seen is None else "#board"
    return render(request, f"play/scoreboard.html{part}", context)
