"""Adding a player. The page that changes one is in `standings`, since it can move a title."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.players.editing import Lookalike, add_player
from games.players.forms import NewPlayerForm


@access.club(Need.RECORD)
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = NewPlayerForm(request.POST if request.method == "POST" else None)
    doubt = None
    if form.is_valid():
        write, meant = write_of(request, visit), request.POST.get("meant", "")
        try:
            revision = add_player(visit.club, write, meant=meant, **form.cleaned_data)
        except Lookalike as refusal:
            doubt = refusal
        except Refused as refusal:
            form.add_error("name", reason_for(refusal))
        else:
            messages.success(request, _("%(name)s is added.") % revision.subject)
            return redirect("players", visit.club.slug)
    context = {"visit": visit, "form": form, "doubt": doubt}
    return render(request, "players/add.html", context, status=422 if form.is_bound else 200)
