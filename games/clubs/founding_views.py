"""Founding a further club."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games import access
from games.accounts.admission import may_found
from games.clubs.forms import NewClubForm
from games.clubs.founding import found_once
from games.display.form_pages import form_page, posted, render_form
from games.display.posting import KEY
from games.models import Account


@access.signed_in
@form_page
def found_club(request: HttpRequest, account: Account) -> HttpResponse:
    if not may_found(account):
        raise PermissionDenied
    form = NewClubForm(posted(request))
    if form.is_valid():
        data, key = form.cleaned_data, request.POST.get("key", "")
        key = key if KEY.fullmatch(key) else ""
        return redirect(
            found_once(account, key, name=data["name"], rules=data["rules"], end=data["end"])
        )
    return render_form(request, "clubs/found.html", form)
