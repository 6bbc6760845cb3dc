"""Answering whether a new name is a known player. Yes is a merge, and so can move a title."""

from contextlib import nullcontext

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import access
from games.access import Need, Visit
from games.display.form_pages import next_address, tell_once
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.players.forms import ResemblanceForm
from games.players.resemblances import may_answer, settle
from games.standings.seasons.title_changes import TitlesChange, titles_kept


@access.club(Need.RECORD)
@require_POST
def answer(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    player = get_object_or_404(visit.club.players, pk=pk)
    if player.resembles_id and not may_answer(visit, player):
        raise PermissionDenied
    form = ResemblanceForm(request.POST, club=visit.club)
    if not form.is_valid():
        raise BadRequest
    known, same = form.cleaned_data["known"], form.cleaned_data["same"]
    back = next_address(request)
    try:
        with titles_kept(visit.club, request.POST.getlist("seen")) if same else nullcontext():
            settle(visit.club, write_of(request, visit), player=player, known=known, same=same)
    except TitlesChange as titles:
        context = {"visit": visit, "player": player, "known": known, "titles": titles, "back": back}
        return render(request, "standings/resemblance.html", context, status=422)
    except Refused as refusal:
        tell_once(request, messages.ERROR, reason_for(refusal))
        return redirect(back)
    if same:
        done = _("%(spelling)s is merged into %(name)s.")
    else:
        done = _("%(spelling)s and %(name)s are two players.")
    tell_once(request, messages.SUCCESS, done % {"spelling": player.name, "name": known.name})
    return redirect(back)
