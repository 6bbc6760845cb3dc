"""The first run's one form."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare

from games import access
from games.accounts.admission import let_in, setup_path, setup_secret
from games.clubs.forms import SetupForm
from games.clubs.setup import set_up
from games.display.form_pages import confidential, form_page, posted, refusal_on, render_form
from games.models import Club


@access.anyone
@form_page
@confidential
def setup(request: HttpRequest, secret: str) -> HttpResponse:
    if setup_path() is None:
        return render(request, "clubs/set_up_already.html", status=404)
    if not constant_time_compare(secret, setup_secret()):
        return render(request, "accounts/new_site.html", {"wrong_link": True}, status=404)
    form = SetupForm(posted(request), has_clubs=Club.objects.filter(simulated=False).exists())
    if form.is_valid():
        with refusal_on(form):
            account, data = form.account(), form.cleaned_data
            club = set_up(account, club_name=data["name"], rules=data["rules"], end=data["end"])
            let_in(request, account)
            return redirect(club or "home")
    return render_form(request, "clubs/setup.html", form)
