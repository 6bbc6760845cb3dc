"""Phones draw a suit as an emoji, in a colour of their own, unless U+FE0E follows it.

The same sentences and names also go into fields, files and the terminal, where the mark does not
belong. Only the finished page tells which is which.
"""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.display.drawing import AS_TEXT

_SUIT = "(?:♠|♥|♦|♣)(?!\ufe0e|\ufe0f|&#xFE0E;)"
_BARE_SUIT = re.compile(_SUIT.encode())
# Templates escape angle brackets, so the next one tells a tag, a field's value and text apart.
_FROM_A_SUIT = re.compile(f"{_SUIT}[^<>]*(?P<of_data>>|</(?:textarea|option|script))?".encode())
_PLACEHOLDER = re.compile(b' placeholder="[^"]*"')


class SuitSignsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse) and _BARE_SUIT.search(response.content):
            page = _PLACEHOLDER.sub(_marked, response.content)
            response.content = _FROM_A_SUIT.sub(_marked_if_shown, page)
        return response


def _marked(found: re.Match[bytes]) -> bytes:
    return _BARE_SUIT.sub(rb"\g<0>" + AS_TEXT.encode(), found[0])


def _marked_if_shown(found: re.Match[bytes]) -> bytes:
    return found[0] if found["of_data"] else _marked(found)
