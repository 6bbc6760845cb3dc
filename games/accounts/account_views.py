"""One's own account: its clubs, its password, and its end."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import access
from games.access.reachable_clubs import memberships_of
from games.accounts import services
from games.accounts.admission import may_found
from games.accounts.forms import ChangePasswordForm, ConfirmForm
from games.accounts.sign_in_views import sign_out
from games.display.form_pages import confidential, form_page, posted, refusal_on, render_form
from games.models import Account


@access.signed_in
@require_safe
@confidential
def overview(request: HttpRequest, account: Account) -> HttpResponse:
    context = {
        "account": account,
        "memberships": memberships_of(account),
        "may_found": may_found(account),
    }
    return render(request, "accounts/account.html", context)


@access.signed_in
@form_page
@confidential
def change_password(request: HttpRequest, account: Account) -> HttpResponse:
    form = ChangePasswordForm(posted(request), request=request)
    if form.is_valid():
        with refusal_on(form):
            # Checking a password can store a stronger hash of it.
            account.refresh_from_db()
            services.change_password(account, form.cleaned_data["new_password"])
            auth.update_session_auth_hash(request, account)
            messages.success(request, _("Your password has been changed."))
            return redirect("account")
    return render_form(request, "accounts/password.html", form, account=account)


@access.signed_in
@form_page
@confidential
def delete(request: HttpRequest, account: Account) -> HttpResponse:
    form = ConfirmForm(posted(request), request=request)
    if form.is_valid():
        with refusal_on(form):
            services.delete_account(account)
            response = sign_out(request)
            messages.success(request, _("Your account has been deleted."))
            return response
    return render_form(request, "accounts/delete.html", form)
