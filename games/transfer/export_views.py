"""Taking a club or one match out: as a file, as a message, or on paper."""

from contextlib import ExitStack
from tempfile import TemporaryFile

from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.right_of_way import give_way
from games.ledger.loading import load
from games.models import Club, Match
from games.transfer.exporting import CONTENT_TYPES, export, file_name
from games.transfer.sharing import shared


@access.club(Need.READ)
@require_safe
@marked(Mark.EXPORTS)
def export_page(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    if "format" in request.GET:
        return _download(request, visit.club)
    count = visit.club.matches.filter(hidden=False).count
    return render(request, "transfer/export.html", {"visit": visit, "count": count})


@access.match(Need.READ)
@require_safe
def share_page(request: HttpRequest, visit: Visit, match: Match) -> HttpResponseBase:
    if "format" in request.GET:
        return _download(request, visit.club, match)
    sheet = SimpleLazyObject(lambda: shared(visit.club, load(match).state))
    return render(request, "transfer/share.html", {"visit": visit, "match": match, "sheet": sheet})


def _download(request: HttpRequest, club: Club, match: Match | None = None) -> HttpResponseBase:
    kind = request.GET["format"]
    if kind not in CONTENT_TYPES or (match and match.hidden):
        raise Http404
    headers = {
        "Content-Disposition": f'attachment; filename="{file_name(club, kind, match)}"',
        "Cache-Control": "private, no-store",
    }
    if request.method == "HEAD":
        return StreamingHttpResponse((), content_type=CONTENT_TYPES[kind], headers=headers)
    # Written out first, so that a fault gives its own page, and never half a file.
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile())
        file.writelines(export(club, kind, match, give_way))
        file.seek(0)
        unless_sent.pop_all()
    return FileResponse(file, content_type=CONTENT_TYPES[kind], headers=headers)
