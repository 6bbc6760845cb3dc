"""Who is let in: the first account by the set-up link, and others as the site allows."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import salted_hmac

from games import access
from games.models import Account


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
    auth.login(request, account, settings.AUTHENTICATION_BACKENDS[-1])
    if links:
        request.session[access.LINKS_IN_SESSION] = links


def signup_is_open() -> bool:
    """Never before set-up, or the first stranger to register would close it."""
    return settings.WIPPEN_SIGNUP == "open" and Account.objects.exists()


def may_found(account: Account | None) -> bool:
    return account is not None and (account.is_superuser or settings.WIPPEN_SIGNUP == "open")
