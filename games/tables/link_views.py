"""The QR code that all the tables of an evening scan."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games import access
from games.access import Need, Visit
from games.access.links import evening_link
from games.display.form_pages import confidential, form_page, refusal_as_message, tell_once
from games.display.posting import write_of
from games.display.qr_codes import address_of
from games.evenings.finding import evening_of
from games.models import Evening
from games.tables import links


@access.club(Need.MEMBER)
@form_page
@confidential
def link(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening = evening_of(visit, pk)
    if request.method == "POST":
        with refusal_as_message(request):
            _change(request, visit, evening)
        return redirect(request.path)
    found = evening_link(evening)
    address = found and address_of(request, reverse("link", args=[found.secret]))
    context = {"visit": visit, "evening": evening, "link": found, "address": address}
    return render(request, "tables/link.html", context)


def _change(request: HttpRequest, visit: Visit, evening: Evening) -> None:
    """The form names the link that it showed, so an old page cannot revoke a newer one."""
    write, found = write_of(request, visit), evening_link(evening)
    if "make" in request.POST:
        links.make_link(visit.club, write, evening=evening)
    elif found and request.POST.get("revoke") == str(found.pk):
        links.revoke_link(visit.club, write, link=found)
        words = _("The link has been revoked. It no longer lets anyone in.")
        tell_once(request, messages.SUCCESS, words)
