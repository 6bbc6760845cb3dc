"""Where an evening's link leads: to the names, to one's match, or to a page that waits for it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, is_poll, marked
from games.display.form_pages import form_page
from games.evenings.finding import evening_of
from games.models import Evening
from games.play.queue_answers import uuid_in
from games.tables import own_name
from games.tables.whereabouts import Names, Whereabouts


@access.club(Need.READ)
@form_page
@never_cache
@marked(Mark.POLLED)
def table(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    """The names have an address of their own, so that Back leads to them and no further."""
    evening = evening_of(visit, pk)
    if request.method == "POST":
        return _choose(request, evening)
    if request.GET.get("version") == str(evening.version):
        return HttpResponse(status=204)
    if "names" in request.GET:
        listed = {"visit": visit, "evening": evening, "names": Names(evening)}
        return render(request, "tables/names.html", listed)
    player = own_name.remembered(request, visit.club)
    if player is None:
        return _go(request, f"{request.path}?names")
    left = uuid_in(request.GET.get("after", ""))
    where = Whereabouts(
        evening, player, evening.matches.filter(uuid=left).first() if left else None
    )
    if match := where.match_to_open():
        return _go(request, reverse("match", args=[visit.club.slug, match.uuid]))
    context = {"visit": visit, "evening": evening, "where": where}
    if is_poll(request):
        answer = render(request, "tables/waiting.html#news", context)
        answer["Wippen-Outcome"] = "changed"
        return answer
    return render(request, "tables/waiting.html", context)


def _choose(request: HttpRequest, evening: Evening) -> HttpResponse:
    tapped = request.POST.get("player")
    for attendance in evening.attendances.all():
        if str(attendance.player_id) == tapped:
            own_name.remember(request, attendance.player)
            return redirect(request.path)
    messages.warning(request, _("That name is no longer on the list. Tap yours again."))
    return redirect(f"{request.path}?names")


def _go(request: HttpRequest, address: str) -> HttpResponse:
    if is_poll(request):
        return HttpResponse(headers={"Wippen-Outcome": "changed", "Wippen-Go": address})
    return redirect(address)
