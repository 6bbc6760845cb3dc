"""A title, a note or a refused input may hold U+202E, which would turn the rest of a line round.

Stored titles and notes keep such characters, since waiting saves carry a hash of them.
"""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scoring.names import TURNING

_TURNING = re.compile("|".join(TURNING).encode())


class DirectionsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse) and _TURNING.search(response.content):
            response.content = _TURNING.sub(b"", response.content)
        return response
