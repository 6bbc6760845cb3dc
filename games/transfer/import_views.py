"""The import page: choose a file, check what was read, save it; and undo an earlier one."""

import threading
from functools import partial
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.posting import write_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Revision, Upload
from games.transfer import outcome_words
from games.transfer.confirming import reads_as_seen
from games.transfer.import_forms import SourceForm
from games.transfer.import_plan import plan_import
from games.transfer.importing import import_matches, undo_import
from games.transfer.names_form import aliases_in
from games.transfer.past_imports import past_imports, pasted_text, saved_import, waiting_upload
from games.transfer.preview_fields import answers_in, choices_in, wishes_in
from games.transfer.preview_page import preview_of
from games.transfer.reading import is_sheet, read_file
from games.transfer.recalling import read_recalling
from games.transfer.sheets.workbooks import unpacked_size
from games.transfer.uploading import drop_upload, keep_upload

# A sheet takes up to a hundred times its unpacked size in memory, so large ones take turns.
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
    words = _("That file is no longer waiting. Unless it is among the imports, choose it again.")
    messages.warning(request, words)
    return redirect("import", visit.club.slug)


@access.club(Need.OWNER)
@require_POST
def undo(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    try:
        done = undo_import(visit.club, write_of(request, visit), pk=pk).subject
    except Refused as refusal:
        messages.error(request, reason_for(refusal))
    else:
        messages.success(request, " ".join(outcome_words.undone(done)))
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
    if unpacked_size(bytes(upload.data)) < LARGE:
        return _preview(request, visit, upload)
    if not _READING_A_LARGE_FILE.acquire(blocking=False):
        return render(request, "transfer/busy.html", {"visit": visit}, status=429)
    try:
        return _preview(request, visit, upload)
    finally:
        _READING_A_LARGE_FILE.release()


def _preview(request: HttpRequest, visit: Visit, upload: Upload) -> HttpResponse:
    club, name, refusal = visit.club, upload.name or _("Pasted text"), ""
    saving, seen, data = "save" in request.POST, request.POST.get("seen", ""), bytes(upload.data)
    given = choices_in(request.POST if request.method == "POST" else request.GET)
    aliases = aliases_in(club, given)
    read, wishes = (
        partial(read_file, club, upload.name, data, on_site=True),
        wishes_in(given, aliases.players),
    )
    recalled = read_recalling(club, read, wishes, is_sheet=is_sheet(upload.name, data))
    replan = partial(plan_import, club, recalled.reading, recalled.aliases, answers_in(given))
    plan = replan()
    if saving and not reads_as_seen(recalled.reading, recalled.options, seen):
        refusal = _("The file reads differently with these choices. Check it, then import.")
    elif saving and aliases.unknown:
        refusal = _(
            "Nothing was imported, because a name that you typed is not one of the club’s players."
        )
    elif saving:
        write = write_of(request, visit)
        try:
            done = import_matches(
                club,
                write,
                name=name,
                reading=recalled.reading,
                plan=plan,
                seen=seen,
                recalled=recalled,
                on_site=True,
            )
        except Refused as refused:
            refusal, plan = reason_for(refused), replan()
        else:
            drop_upload(upload)
            return _tell(request, visit, done)
    action = f"{request.path}?upload={upload.token}"
    context = preview_of(club, upload.name, recalled, plan, aliases) | {
        "visit": visit,
        "name": name,
        "action": action,
        "own_address": f"{action}&{given.urlencode(safe=':')}",
        "mend": "" if upload.name else upload.token,
        "refusal": refusal,
    }
    return render(request, "transfer/preview.html", context, status=422 if refusal else 200)


def _tell(request: HttpRequest, visit: Visit, done: Revision) -> HttpResponse:
    lines = [outcome_words.added(done.subject["added"]), *outcome_words.not_added(done.subject)]
    messages.success(request, " ".join(lines))
    return redirect("import", visit.club.slug)
