"""The secretary's page of what came too late."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games import access
from games.access import Need, Visit
from games.display.form_pages import form_page, refusal_as_message, tell_once
from games.display.posting import write_of
from games.evenings.finding import evening_of
from games.models import LateSave
from games.tables import deciding
from games.tables.late_offers import Taking, offers_at

LEAVE = "leave"


class Decision(forms.Form):
    late = forms.CharField()
    version = forms.IntegerField()
    do = forms.ChoiceField(choices=[(choice, choice) for choice in (*Taking, LEAVE)])


@access.club(Need.MEMBER)
@form_page
@never_cache
def late(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    evening = evening_of(visit, pk)
    if request.method == "POST":
        with refusal_as_message(request):
            _decide(request, visit)
        return redirect(request.path)
    offers = offers_at(evening)
    context = {
        "visit": visit,
        "evening": evening,
        "waiting": [offer for offer in offers if offer.late.waiting],
        "left": [offer for offer in offers if not offer.late.waiting],
    }
    return render(request, "tables/late.html", context)


def _decide(request: HttpRequest, visit: Visit) -> None:
    """A taken match may have left the evening, so a second tap seeks it in the whole club."""
    form, sent = Decision(request.POST), LateSave.objects.filter(match__club=visit.club)
    late = sent.filter(key=form.cleaned_data["late"]).first() if form.is_valid() else None
    if late is None:
        tell_once(request, messages.WARNING, _("The table has taken those scores back."))
        return
    write, version, wish = write_of(request, visit), form.cleaned_data["version"], form["do"].data
    if wish == LEAVE:
        deciding.leave(visit.club, write, late=late, version=version)
        words = _("The phone’s scores are left. You can still take them.")
    else:
        deciding.take(visit.club, write, late=late, version=version, taking=Taking(wish))
        words = _("The phone’s scores are taken.")
    tell_once(request, messages.SUCCESS, words)
