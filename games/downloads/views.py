from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.downloads.evening_sheet import evening_sheet
from games.downloads.season_sheet import season_sheet
from games.downloads.sheet_files import SHEET_TYPES, Sheet
from games.evenings.finding import evening_of


@access.club(Need.READ)
@require_safe
@marked(Mark.EXPORTS)
def season(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=pk)
    return _download(request, lambda: season_sheet(visit.club, found))


@access.club(Need.READ)
@require_safe
@marked(Mark.EXPORTS)
def evening(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    found = evening_of(visit, pk)
    return _download(request, lambda: evening_sheet(visit.club, found))


def _download(request: HttpRequest, make: Callable[[], Sheet]) -> HttpResponse:
    kind = request.GET.get("format")
    if kind is None:
        # The server knows a download by its query, so none is made without one.
        return redirect(f"{request.path}?format=csv")
    if kind not in SHEET_TYPES:
        raise Http404
    sheet = make()
    headers = {
        "Content-Disposition": f'attachment; filename="{sheet.file_name(kind)}"',
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(sheet.content(kind), content_type=SHEET_TYPES[kind], headers=headers)
