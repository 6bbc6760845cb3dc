"""Adding, changing and merging players."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games import access
from games.access import Need, Visit
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.spellings import players_of, sitter_of, spellings_of
from games.models import Player
from games.players import merging
from games.players.editing import Lookalike, add_player, edit_player, player_version
from games.players.forms import NewPlayerForm, PlayerForm
from scoring.phrases import phrase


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


@access.club(Need.MEMBER)
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    players = _players(visit, pk)
    if request.method != "POST":
        if players[pk].merged_into_id:
            return redirect("player-edit", visit.club.slug, sitter_of(players[pk]).player.pk)
        return _page(request, visit, pk, players)
    form = PlayerForm(request.POST)
    if not form.is_valid():
        return _page(request, visit, pk, players, 422, form=form)
    write, meant = write_of(request, visit), request.POST.get("meant", "")
    try:
        edit_player(visit.club, write, player=players[pk], meant=meant, **form.cleaned_data)
    except OutOfDate as refusal:
        players, kept = _players(visit, pk), request.POST.copy()
        kept["version"] = player_version(players[pk])
        return _page(request, visit, pk, players, 409, form=PlayerForm(kept), conflict=refusal)
    except Lookalike as refusal:
        return _page(request, visit, pk, players, 422, form=form, doubt=refusal)
    except Refused as refusal:
        form.add_error("name", reason_for(refusal))
        return _page(request, visit, pk, players, 422, form=form)
    return redirect("player", visit.club.slug, sitter_of(players[pk]).player.pk)


@access.club(Need.OWNER)
@require_POST
def merge(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    """Merges the posted spelling into this player, or with `do=unmerge` parts it again."""
    players, write = _players(visit, pk), write_of(request, visit)
    spelling = next(
        (p for p in players.values() if str(p.pk) == request.POST.get("spelling")), None
    )
    try:
        if spelling is None:
            raise Refused("one_player", phrase("Choose two different players to merge."))
        if request.POST.get("do") == "unmerge":
            merging.unmerge(visit.club, write, spelling=spelling)
            done = _("%(spelling)s is a separate player again.")
        else:
            merging.merge(visit.club, write, spelling=spelling, into=players[pk])
            done = _("%(spelling)s is merged into %(name)s.")
    except Refused as refusal:
        code = 409 if isinstance(refusal, OutOfDate) else 422
        return _page(request, visit, pk, players, code, refusal=refusal, chosen=spelling)
    messages.success(request, done % {"spelling": spelling.name, "name": players[pk].name})
    return redirect("player-edit", visit.club.slug, pk)


def _players(visit: Visit, pk: int) -> dict[int, Player]:
    players = players_of(visit.club)
    if pk not in players:
        raise Http404
    return players


def _page(
    request: HttpRequest,
    visit: Visit,
    pk: int,
    players: dict[int, Player],
    status: int = 200,
    **more: object,
) -> HttpResponse:
    player = players[pk]
    marks = {"name": player.name, "guest": player.guest, "retired": player.retired}
    context = {
        "visit": visit,
        "player": player,
        "form": PlayerForm(initial=marks | {"version": player_version(player)}),
        "others": [
            (str(other.pk), other.name)
            for other in players.values()
            if other != player and other.merged_into_id is None
        ],
        "spellings": spellings_of(player, list(players.values())),
    }
    return render(request, "players/edit.html", context | more, status=status)
