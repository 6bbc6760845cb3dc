"""Checks and scores a record for anyone, and saves nothing."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games import access
from games.access.route_marks import Mark, marked
from games.learning.checking import check_record
from scoring import limits
from scoring.notation import decode
from scoring.notation.decoding import unix_lines

EXAMPLES = {
    "whole-log": _("A whole manche"),
    "illegal-move": _("An illegal move"),
    "misplaced-card": _("A misplaced card"),
}


@access.anyone
@csrf_exempt  # It changes nothing, and scripts post to it.
@require_http_methods(["GET", "HEAD", "POST"])
@marked(Mark.CHECKS_TEXT)
def score(request: HttpRequest) -> HttpResponse:
    text = _record(request)
    # A file that is not text would only fill the box with noise.
    is_binary = text is not None and "\0" in text
    context = {
        "check": None if text is None else check_record(text),
        "record": "" if is_binary else text or "",
        "examples": EXAMPLES,
        "kilobytes": limits.REQUEST_BYTES // 1000,
    }
    return render(request, "learning/score.html", context)


def _record(request: HttpRequest) -> str | None:
    if request.method == "POST":
        for upload in request.FILES.getlist("record"):
            return decode(upload.read())
        return unix_lines(request.POST.get("record", ""))
    if "record" in request.GET:
        return unix_lines(request.GET["record"])
    if "example" not in request.GET:
        return None
    if (name := request.GET["example"]) not in EXAMPLES:
        raise Http404
    return decode((settings.EXAMPLES_DIR / f"{name}.wippen").read_bytes())
