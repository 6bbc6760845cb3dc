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
from games.display.form_pages import posted, render_form
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.standings.seasons.forms import SeasonForm
from games.standings.seasons.ranking import Ranking
from games.standings.seasons.selectors import Title, titles_of
from games.standings.seasons.services import add_season, change_season, remove_season, version_of
from games.standings.seasons.title_changes import TitlesChange

FORM = "standings/seasons/form.html"
CAUSES = {"empty_name": "name", "name_taken": "name", "days_reversed": "last"}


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
    form = SeasonForm(posted(request), Ranking(), None)
    if form.is_valid():
        try:
            add_season(visit.club, write_of(request, visit), **form.arguments())
        except Refused as refusal:
            _put_beside_its_cause(form, refusal)
        else:
            return redirect("seasons", visit.club.slug)
    return render_form(request, FORM, form, visit=visit)


@access.club(Need.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    season = get_object_or_404(visit.club.seasons, pk=pk)
    form = SeasonForm(posted(request), Ranking.of(season), season)
    version = request.POST.get("version", "") if form.is_bound else version_of(season)
    titles = None
    if form.is_valid():
        write, seen = write_of(request, visit), request.POST.getlist("seen")
        try:
            change_season(visit.club, write, pk=pk, version=version, seen=seen, **form.arguments())
        except Refused as refusal:
            # The service looks at the version first, so it was this one, or the refusal shows this.
            version = version_of(season)
            if isinstance(refusal, TitlesChange):
                titles = refusal
            else:
                _put_beside_its_cause(form, refusal)
        else:
            return redirect("seasons", visit.club.slug)
    context = {"visit": visit, "form": form, "season": season, "version": version, "titles": titles}
    return render(request, FORM, context, status=422 if form.is_bound else 200)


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


def _put_beside_its_cause(form: SeasonForm, refusal: Refused) -> None:
    field = CAUSES.get(refusal.code, refusal.code)
    form.add_error(field if field in form.fields else None, reason_for(refusal))
