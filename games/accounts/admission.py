"""Who is let in: the first account by the set-up link, and others as the site allows."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from games import access
from games.access.renewal import mark_renewed
from games.display.form_pages import Page
from games.models import Account

SIGN_IN_FORM_IN_SESSION = "sign-in form"


def setup_secret() -> str:
    return salted_hmac("wippen.setup", "", algorithm="sha256").hexdigest()[:24]


def setup_path() -> str | None:
    """Nothing once the site has an account."""
    return None if Account.objects.exists() else reverse("setup", args=[setup_secret()])


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/dead_link.html", status=404)


def let_in(request: HttpRequest, account: Account) -> None:
    """Signs in. Django empties the session of another account, but this phone's links stay."""
    links = request.session.get(access.LINKS_IN_SESSION)
    if links and access.account_of(request) is None:
        # Django would delete the old session, in which a second tap has to find the links too.
        request.session = type(request.session)()
    auth.login(request, account, settings.AUTHENTICATION_BACKENDS[-1])
    request.session[SIGN_IN_FORM_IN_SESSION] = _form_mark(request)
    mark_renewed(request)
    if links:
        request.session[access.LINKS_IN_SESSION] = links


def lets_in(view: Page) -> Page:
    """For a view that calls `let_in`, which outdates the CSRF token of the page still on screen.

    The one form that began a session may be sent again in it. Any other is checked as usual.
    """
    protected = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        is_repeat = "csrfmiddlewaretoken" in request.POST and constant_time_compare(
            _form_mark(request), request.session.get(SIGN_IN_FORM_IN_SESSION, "")
        )
        return (view if is_repeat else protected)(request, **kwargs)

    return guarded


def signup_is_open() -> bool:
    """Never before set-up, or the first stranger to register would close it."""
    return settings.WIPPEN_SIGNUP == "open" and Account.objects.exists()


def may_found(account: Account | None) -> bool:
    return account is not None and (account.is_superuser or settings.WIPPEN_SIGNUP == "open")


def _form_mark(request: HttpRequest) -> str:
    form = ascii((request.path, request.POST.get("csrfmiddlewaretoken")))
    return salted_hmac("wippen.sign-in-form", form, algorithm="sha256").hexdigest()[:32]
