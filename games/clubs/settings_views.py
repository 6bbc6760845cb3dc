"""A club's settings, and deleting it."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games import access
from games.access import Need, Visit
from games.clubs.erasing import erase_club
from games.clubs.forms import DeleteClubForm, SettingsForm
from games.clubs.settings import Settings, change_settings
from games.clubs.settings_differences import differences
from games.display.form_pages import form_page, posted, refusal_on, render_form, tell_once
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import OutOfDate
from games.ledger.writes import ClubDeleted


@access.club(Need.OWNER)
@form_page
def club_settings(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SettingsForm(posted(request), club=visit.club)
    if form.is_valid():
        chosen = {name: form.cleaned_data[name] for name in Settings._fields}
        write, version = write_of(request, visit), form.cleaned_data["version"]
        with refusal_on(form):
            try:
                change_settings(visit.club, write, version=version, **chosen)
            except OutOfDate as refusal:
                return _conflict(request, visit, Settings(**chosen), refusal)
            messages.success(request, _("The settings have been saved."))
            return redirect("club-settings", visit.club.slug)
    return render_form(request, "clubs/settings.html", form, visit=visit)


@access.club(Need.OWNER)
@form_page
def delete_club(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = DeleteClubForm(posted(request), club=visit.club)
    if form.is_valid():
        # The first tap of two may have done it.
        with suppress(ClubDeleted):
            erase_club(visit.club)
        tell_once(
            request, messages.SUCCESS, _("%(club)s has been deleted.") % {"club": visit.club.name}
        )
        return redirect("account")
    return render_form(request, "clubs/delete.html", form, visit=visit)


def _conflict(
    request: HttpRequest, visit: Visit, mine: Settings, refusal: OutOfDate
) -> HttpResponse:
    saved, kept = Settings.of(visit.club), request.POST.copy()
    kept["version"] = saved.version
    context = {
        "visit": visit,
        "form": SettingsForm(kept, club=visit.club),
        "conflict": reason_for(refusal),
        "differences": differences(saved, mine),
    }
    return render(request, "clubs/settings.html", context, status=409)
