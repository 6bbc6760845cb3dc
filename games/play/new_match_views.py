from uuid import UUID

from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.access import Need, Visit
from games.display.posting import attempt, write_of
from games.ledger.loading import load
from games.ledger.state import MatchState
from games.ledger.stored_json import rules_from_json
from games.models import Match
from games.play import matches
from games.play.dating import Dated, handed_on
from games.play.new_match_form import NewMatchForm
from games.play.regulars import names_in
from scoring.names import tidy
from scoring.rules import End

MOST_OFFERED = 40
_TERMS = ("players", "seating", "rules", "end", "played", "dated")


@access.club(Need.RECORD)
@require_http_methods(["GET", "POST"])
def new_match(request: HttpRequest, visit: Visit) -> HttpResponse:
    """With `?after=`, the seats of that match are filled in, and starting this one ends it."""
    club, previous = visit.club, _previous(request, visit)
    old = load(previous).state if previous else None
    names = cache.get_or_set(f"names:{visit.stamp}", lambda: names_in(club))
    assert names is not None
    seating_only = "seat" in request.POST
    form = NewMatchForm(
        request.POST if request.method == "POST" and not seating_only else None,
        club=club,
        known=names.known,
        seated=_seated(request, old),
        rules=old.rules if old else rules_from_json(club.rules),
        end=old.end if old else End.parse(club.end),
        initial=request.POST.dict() if seating_only else {"title": old.title if old else ""},
    )
    revision = attempt(
        form,
        lambda: matches.start(
            club,
            write_of(request, visit),
            previous=previous,
            title=tidy(form.cleaned_data["title"]),
            **{name: form.cleaned_data[name] for name in _TERMS},
        ),
    )
    if revision and revision.match:
        return redirect("match", club.slug, revision.match.uuid)
    context = {
        "visit": visit,
        "form": form,
        "offered": names.offered[:MOST_OFFERED],
        "others": names.offered[MOST_OFFERED:],
        "previous": previous,
        "handed_on": handed_on(club, previous) if previous and not form["day"].value() else None,
        "starts_now": request.POST.get("dated") == Dated.NOW,
        "sure": request.POST.getlist("new"),
        "blank": request.method == "GET",
    }
    return render(request, "play/new.html", context, status=422 if form.is_bound else 200)


def _previous(request: HttpRequest, visit: Visit) -> Match | None:
    if "after" not in request.GET:
        return None
    try:
        match = get_object_or_404(visit.club.matches, uuid=UUID(request.GET["after"]))
    except ValueError:
        raise Http404 from None
    if not visit.may(Need.RECORD, match):
        raise Http404
    return match


def _seated(request: HttpRequest, old: MatchState | None) -> list[str]:
    """Without a script, a tap on a name (`seat`) comes here to seat or unseat that player."""
    if request.method == "GET":
        return list(old.names) if old else []
    typed, _, meant = request.POST.get("meant", "").partition("\t")
    seated = [tidy(name) for name in request.POST.getlist("player")]
    seated = [meant if name == typed else name for name in seated if name]
    if tapped := request.POST.get("seat"):
        return (
            [name for name in seated if name != tapped] if tapped in seated else [*seated, tapped]
        )
    return seated
