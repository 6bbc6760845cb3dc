"""The site's first page, and its language switch."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import access
from games.access.reachable_clubs import own_clubs, public_clubs
from games.accounts.admission import may_found, setup_path, signup_is_open
from games.display.form_pages import next_address
from games.models import Club


@access.anyone
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if settings.WIPPEN_DEMO and (demo := Club.objects.filter(simulated=True).first()):
        return redirect(demo)
    account = access.account_of(request)
    if account is None and setup_path():
        return render(request, "accounts/new_site.html")
    own = own_clubs(account, access.held_links(request))
    if len(own) == 1:
        return HttpResponseRedirect(own[0].address)
    context = {
        "account": account,
        "own": own,
        "public": [door for door in public_clubs() if door not in own],
        "may_found": may_found(account),
        "may_register": account is None and signup_is_open(),
    }
    return render(request, "clubs/front.html", context)


@access.anyone
@require_safe
def language(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponseRedirect(next_address(request))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )
    return response
