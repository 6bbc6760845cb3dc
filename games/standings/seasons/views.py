"""The list of seasons, and an owner's changes to it."""

from functools import cached_property

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import access
from games.access import Need, Visit
from games.display.cached_pages import Reading
from games.display.posting import attempt, write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Season
from games.standings.seasons.forms import SeasonForm
from games.standings.seasons.selectors import Title, titles_of
from games.standings.seasons.services import add_season, change_season, remove_season, version_of


class SeasonList(Reading):
    template = "standings/seasons/list.html"

    @cached_property
    def titles(self) -> list[Title]:
        return titles_of(self.club)


@access.club(Need.READ)
@require_safe
def seasons(request: HttpRequest, visit: Visit) -> HttpResponse:
    return SeasonList(request, visit).response()


@access.club(Need.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SeasonForm(request.POST if request.method == "POST" else None)
    if attempt(form, lambda: add_season(visit.club, write_of(request, visit), **form.cleaned_data)):
        return redirect("seasons", visit.club.slug)
    return _form_page(request, visit, form, None)


@access.club(Need.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    season = get_object_or_404(Season, club=visit.club, pk=pk)
    form = SeasonForm(
        request.POST if request.method == "POST" else None,
        initial={"name": season.name, "first": season.first_day, "last": season.last_day},
    )
    write, version = write_of(request, visit), request.POST.get("version", "")
    if attempt(
        form, lambda: change_season(visit.club, write, pk=pk, version=version, **form.cleaned_data)
    ):
        return redirect("seasons", visit.club.slug)
    return _form_page(request, visit, form, season)


@access.club(Need.OWNER)
@require_POST
def remove(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    try:
        revision = remove_season(visit.club, write_of(request, visit), pk=pk)
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
    else:
        words = _("The season “%(name)s” is removed. Its matches stay.")
        messages.success(request, words % revision.subject)
    return redirect("seasons", visit.club.slug)


def _form_page(
    request: HttpRequest, visit: Visit, form: SeasonForm, season: Season | None
) -> HttpResponse:
    # Only the service's refusal shows the other version, so only then may this one replace it.
    unseen = form.is_bound and not form.non_field_errors()
    version = request.POST.get("version", "") if unseen else season and version_of(season)
    context = {"visit": visit, "form": form, "season": season, "version": version}
    return render(
        request, "standings/seasons/form.html", context, status=422 if form.is_bound else 200
    )
