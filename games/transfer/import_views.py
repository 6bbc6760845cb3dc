"""The import page: choose a file, check what was read, save it; and undo an earlier one."""

import hashlib
import threading
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Revision, Upload
from games.transfer import findings
from games.transfer.import_forms import GuessesForm, SourceForm, options_in
from games.transfer.import_plan import lengthened, plan_import
from games.transfer.importing import import_matches, undo_import
from games.transfer.names_form import NamesForm, aliases_in
from games.transfer.past_imports import past_imports, pasted_text, saved_import, waiting_upload
from games.transfer.reading import read_file
from games.transfer.uploading import drop_upload, keep_upload

FIRST_SHOWN, LAST_SHOWN = 30, 10

# A sheet takes up to a hundred times its size in memory, so large files are read one at a time.
LARGE = 500_000
_READING_A_LARGE_FILE = threading.Lock()


@access.club(Need.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
@marked(Mark.TAKES_UPLOADS)
def import_page(request: HttpRequest, visit: Visit) -> HttpResponse:
    token = request.GET.get("upload")
    if token is None:
        return _choose(request, visit)
    if upload := waiting_upload(visit.club, token):
        return _preview_in_turn(request, visit, upload)
    if repeated := saved_import(visit.club, request.POST.get("key", "")):
        return _tell(request, visit, repeated)
    messages.warning(request, _("That file is no longer waiting. Choose it again."))
    return redirect("import", visit.club.slug)


@access.club(Need.OWNER)
@require_POST
def undo(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    try:
        count = undo_import(visit.club, write_of(request, visit), pk=pk).subject["hidden"]
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
    else:
        words = ngettext(
            "The import is undone: %(count)d match is hidden.",
            "The import is undone: %(count)d matches are hidden.",
            count,
        )
        messages.success(request, words % {"count": count})
    return redirect("import", visit.club.slug)


def _choose(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "POST":
        form = SourceForm(request.POST, request.FILES)
    else:
        form = SourceForm(initial={"text": pasted_text(visit.club, request.GET.get("mend", ""))})
    if form.is_valid():
        name, data = form.source()
        query = urlencode({"upload": keep_upload(visit.club, name=name, data=data).token})
        return redirect(f"{reverse('import', args=[visit.club.slug])}?{query}")
    context = {"visit": visit, "form": form, "imports": past_imports(visit.club)}
    return render(request, "transfer/import.html", context, status=422 if form.errors else 200)


def _preview_in_turn(request: HttpRequest, visit: Visit, upload: Upload) -> HttpResponse:
    if len(upload.data) < LARGE:
        return _preview(request, visit, upload)
    if not _READING_A_LARGE_FILE.acquire(blocking=False):
        return render(request, "transfer/busy.html", {"visit": visit}, status=429)
    try:
        return _preview(request, visit, upload)
    finally:
        _READING_A_LARGE_FILE.release()


def _preview(request: HttpRequest, visit: Visit, upload: Upload) -> HttpResponse:
    club, name, refusal = visit.club, upload.name or _("Pasted text"), ""
    options, aliases = options_in(request.POST), aliases_in(club, request.POST)
    reading = read_file(club, upload.name, bytes(upload.data), options)
    seen = hashlib.blake2b(ascii(options).encode(), digest_size=8).hexdigest()
    if "save" in request.POST and request.POST.get("seen") != seen:
        refusal = _("The file reads differently with these choices. Check it, then import.")
    elif aliases.unknown:
        refusal = _(
            "Nothing was imported, because a name that you typed is not one of the club’s players."
        )
    elif "save" in request.POST:
        write = write_of(request, visit)
        try:
            done = import_matches(club, write, name=name, reading=reading, aliases=aliases.players)
        except Refused as refused:
            refusal = reason_for(refused)
        else:
            drop_upload(upload)
            return _tell(request, visit, done)
    plan = plan_import(club, reading, aliases.players)
    first, rest = plan.fresh[:FIRST_SHOWN], plan.fresh[FIRST_SHOWN:]
    names = NamesForm(plan, aliases)
    context = {
        "visit": visit,
        "name": name,
        "mend": "" if upload.name else upload.token,
        "seen": seen,
        "refusal": refusal,
        "found": findings.found(reading),
        "passed_over": findings.passed_over(len(reading.matches) - len(plan.fresh), plan.hidden),
        "has_errors": reading.has_errors,
        "remarks": [*plan.remarks, *lengthened(club, reading, plan), *reading.remarks],
        "is_sheet": reading.sheet is not None,
        "guesses": reading.sheet and GuessesForm(reading.sheet, options),
        "names": names,
        "other_names": findings.listed(names.others),
        "fresh": len(plan.fresh),
        "first": [findings.as_read(club, match) for match in first],
        "skipped": max(0, len(rest) - LAST_SHOWN),
        "last": [findings.as_read(club, match) for match in rest[-LAST_SHOWN:]],
    }
    return render(request, "transfer/preview.html", context, status=422 if refusal else 200)


def _tell(request: HttpRequest, visit: Visit, done: Revision) -> HttpResponse:
    lines = [findings.added(done.subject["added"]), *findings.passed_over(done.subject["known"])]
    messages.success(request, " ".join(lines))
    return redirect("import", visit.club.slug)
