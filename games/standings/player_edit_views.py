"""Changing, merging and removing a player, with a question first if a past title would move."""

from contextlib import nullcontext

from django.contrib import messages
from django.core.cache import cache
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
from games.players.editing import Lookalike, edit_player, player_version, remove_player
from games.players.forms import PlayerForm
from games.players.listing import unlisted_players, without_matches
from games.standings.seasons.title_changes import TitlesChange, titles_kept
from scoring.phrases import phrase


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
    # Of all that this form changes, only the guest mark can move a title.
    may_move = form.cleaned_data["guest"] != players[pk].guest
    try:
        with titles_kept(visit.club, request.POST.getlist("seen")) if may_move else nullcontext():
            edit_player(visit.club, write, player=players[pk], meant=meant, **form.cleaned_data)
    except TitlesChange as refusal:
        return _page(request, visit, pk, players, 422, form=form, titles=refusal, meant=meant)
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
        with titles_kept(visit.club, request.POST.getlist("seen")):
            if request.POST.get("do") == "unmerge":
                merging.unmerge(visit.club, write, spelling=spelling)
                done = _("%(spelling)s is a separate player again.")
            else:
                merging.merge(visit.club, write, spelling=spelling, into=players[pk])
                done = _("%(spelling)s is merged into %(name)s.")
    except TitlesChange as refusal:
        return _page(request, visit, pk, players, 422, merged_titles=refusal, chosen=spelling)
    except Refused as refusal:
        code = 409 if isinstance(refusal, OutOfDate) else 422
        return _page(request, visit, pk, players, code, refusal=refusal, chosen=spelling)
    messages.success(request, done % {"spelling": spelling.name, "name": players[pk].name})
    return redirect("player-edit", visit.club.slug, pk)


@access.club(Need.MEMBER)
@require_POST
def remove(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    players = _players(visit, pk)
    try:
        remove_player(visit.club, write_of(request, visit), player=players[pk])
    except Refused as refusal:
        return _page(request, visit, pk, players, 422, refusal=refusal)
    words = _("%(name)s is removed. Adding the name again brings the player back.")
    messages.success(request, words % {"name": players[pk].name})
    return redirect("players", visit.club.slug)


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
    unlisted = cache.get_or_set(f"unlisted:{visit.club.mark}", lambda: unlisted_players(visit.club))
    assert unlisted is not None
    marks = {"name": player.name, "guest": player.guest, "retired": player.retired}
    context = {
        "visit": visit,
        "player": player,
        "form": PlayerForm(initial=marks | {"version": player_version(player)}),
        "others": [
            (str(other.pk), other.name)
            for other in players.values()
            if other != player and other.merged_into_id is None and other.pk not in unlisted
        ],
        "is_unlisted": pk in unlisted,
        "may_remove": not player.career and without_matches(visit.club).filter(pk=pk).exists(),
        "spellings": spellings_of(player, list(players.values())),
    }
    return render(request, "standings/player_edit.html", context | more, status=status)
