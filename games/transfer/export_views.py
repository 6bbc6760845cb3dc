"""Taking a club or one match out: as a file, as a message, or on paper."""

import threading
from collections.abc import Iterator
from typing import cast

from django.http import Http404, HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.ledger.loading import load
from games.models import Club, Match
from games.transfer.exporting import CONTENT_TYPES, export, file_name
from games.transfer.sharing import shared

# Years of play take many seconds to write out, and anyone may ask for those of a public club.
_VISITORS_TURNS = threading.Semaphore(2)


class _InTurn:
    """A download that gives up its turn when the server closes it, even if it was never read."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces

    def __iter__(self) -> Iterator[bytes]:
        return self._pieces

    def close(self) -> None:
        _VISITORS_TURNS.release()


@access.club(Need.READ)
@require_safe
def export_page(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    if busy := "format" in request.GET:
        download = _download(request, visit.club)
        if visit.is_member:
            return download
        if _VISITORS_TURNS.acquire(blocking=False):
            download.streaming_content = _InTurn(cast(Iterator[bytes], download.streaming_content))
            return download
    count = visit.club.matches.filter(hidden=False).count
    context = {"visit": visit, "count": count, "busy": busy}
    return render(request, "transfer/export.html", context, status=429 if busy else 200)


@access.match(Need.READ)
@require_safe
def share_page(request: HttpRequest, visit: Visit, match: Match) -> HttpResponseBase:
    if "format" in request.GET:
        return _download(request, visit.club, match)
    sheet = SimpleLazyObject(lambda: shared(visit.club, load(match).state))
    return render(request, "transfer/share.html", {"visit": visit, "match": match, "sheet": sheet})


def _download(
    request: HttpRequest, club: Club, match: Match | None = None
) -> StreamingHttpResponse:
    kind = request.GET["format"]
    if kind not in CONTENT_TYPES or (match and match.hidden):
        raise Http404
    return StreamingHttpResponse(
        () if request.method == "HEAD" else export(club, kind, match),
        content_type=CONTENT_TYPES[kind],
        headers={
            "Content-Disposition": f'attachment; filename="{file_name(club, kind, match)}"',
            "Cache-Control": "private, no-store",
        },
    )
