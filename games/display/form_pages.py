"""What pages with a plain form have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from games.display.speech import reason_for
from games.ledger.refusals import Refused

Page = Callable[..., HttpResponse]

form_page = require_http_methods(["GET", "HEAD", "POST"])


def confidential(view: Page) -> Page:
    """For a page with a secret on it or in its address: never cached, and never a referrer."""

    @wraps(view)
    def guarded(*args: Any, **kwargs: Any) -> HttpResponse:
        response = view(*args, **kwargs)
        add_never_cache_headers(response)
        # With `no-referrer`, a form's origin would be null and fail the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return guarded


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def render_form(
    request: HttpRequest, template: str, form: forms.BaseForm, **context: Any
) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


@contextmanager
def refusal_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        form.add_error(field, reason_for(refusal))


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button, which has no input to keep."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, reason_for(refusal))


def tell_once(request: HttpRequest, level: int, text: str) -> None:
    """The first tap of two may have left the same message waiting."""
    waiting = [(message.level, message.message) for message in messages.get_messages(request)]
    for message in dict.fromkeys([*waiting, (level, text)]):
        messages.add_message(request, *message)


def next_address(request: HttpRequest) -> str:
    """Where the request asks to go afterwards, if that is a page of this site."""
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_path = asked.startswith("/") and asked.isprintable() and len(asked) < 2000
    return asked if is_path and url_has_allowed_host_and_scheme(asked, None) else "/"
