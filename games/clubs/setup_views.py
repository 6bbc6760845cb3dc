"""The first run's one form."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare

from games import access
from games.accounts.admission import let_in, lets_in, setup_path, setup_secret
from games.clubs.forms import SetupForm
from games.clubs.setup import set_up
from games.display.form_pages import confidential, form_page, posted, refusal_on, render_form
from games.models import Account, Club


@access.anyone
@form_page
@confidential
@lets_in
def setup(request: HttpRequest, secret: str) -> HttpResponse:
    if setup_path() is None:
        repeated = constant_time_compare(secret, setup_secret()) and _second_tap(request)
        return repeated or render(request, "clubs/set_up_already.html", status=404)
    if not constant_time_compare(secret, setup_secret()):
        return render(request, "accounts/new_site.html", {"wrong_link": True}, status=404)
    form = SetupForm(posted(request), has_clubs=Club.objects.filter(simulated=False).exists())
    if form.is_valid():
        with refusal_on(form):
            account, data = form.account(), form.cleaned_data
            club = set_up(account, club_name=data["name"], rules=data["rules"], end=data["end"])
            let_in(request, account)
            return redirect(club or "home")
        if repeated := _second_tap(request):
            return repeated
    return render_form(request, "clubs/setup.html", form)


def _second_tap(request: HttpRequest) -> HttpResponse | None:
    """The first tap's answer, if all that the form asks for is there."""
    form = SetupForm(posted(request), has_clubs=True)
    if not form.is_valid():
        return None
    name = form.cleaned_data["name"]
    club = Club.objects.filter(name=name, memberships__account__is_superuser=True).last()
    if name and club is None:
        return None
    account = form.made_before(request, Account.objects.filter(is_superuser=True))
    if account is None:
        return None
    let_in(request, account)
    return redirect(club or "home")
