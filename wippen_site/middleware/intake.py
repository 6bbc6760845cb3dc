"""Turns away what no view should see: a request that is too large, unreadable or holds a NUL."""

from collections.abc import Callable
from itertools import chain

from django.http import HttpRequest, HttpResponse

from games.access.route_marks import Mark, marks_at
from games.display import fault_views
from scoring import limits
from wippen_site.middleware.charsets import UNREADABLE

# A file of the full size comes wrapped in a form.
LARGEST_BODY = limits.UPLOAD_BYTES + limits.REQUEST_BYTES


def is_too_long(length: int, path: str, content_type: str) -> bool:
    if length <= limits.REQUEST_BYTES:
        return False
    is_form = content_type.lower().startswith("multipart/form-data")
    return length > LARGEST_BODY or not (is_form and Mark.TAKES_UPLOADS in marks_at(path))


class IntakeMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            if _is_too_large(request):
                return fault_views.too_large(request)
        except TypeError:
            # Python's parser trips over some headers in the parts of a form.
            return fault_views.bad_request(request)
        if UNREADABLE in request.META or _holds_nul(request):
            return fault_views.bad_request(request)
        return self.get_response(request)


def _is_too_large(request: HttpRequest) -> bool:
    declared = str(request.META.get("CONTENT_LENGTH", ""))
    if not declared.isdecimal():
        return False
    if is_too_long(int(declared), request.path_info, request.content_type or ""):
        return True
    sizes = (file.size or 0 for _name, files in request.FILES.lists() for file in files)
    return sum(sizes) > limits.UPLOAD_BYTES


def _holds_nul(request: HttpRequest) -> bool:
    """PostgreSQL cannot store one or look one up, and a backup must fit either database."""
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return True
    texts = list(request.COOKIES.values())
    if request.method == "POST":
        texts += chain(request.POST, *(values for _name, values in request.POST.lists()))
    return any("\0" in text for text in texts)
