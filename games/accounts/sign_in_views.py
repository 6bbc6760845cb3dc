"""Signing in and out, registering, and coming back by a reset link."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import access
from games.accounts import services
from games.accounts.admission import dead_link, let_in, lets_in, setup_path, signup_is_open
from games.accounts.forms import NewAccountForm, NewPasswordForm, SignInForm
from games.display.form_pages import (
    confidential,
    form_page,
    next_address,
    posted,
    refusal_on,
    render_form,
    tell_once,
)
from games.models import Account

JUST_REGISTERED = timedelta(minutes=10)


@access.anyone
@form_page
@confidential
@lets_in
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request), request=request)
    if form.is_valid():
        let_in(request, form.cleaned_data["account"])
        return HttpResponseRedirect(next_address(request))
    if settings.WIPPEN_DEMO and setup_path():
        messages.info(request, _("The demo needs no account: everyone may keep score here."))
        return redirect("home")
    if setup_path():
        return render(request, "accounts/new_site.html")
    return render_form(
        request,
        "accounts/sign_in.html",
        form,
        next=next_address(request),
        may_register=signup_is_open(),
    )


@access.anyone
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    response = redirect("home")
    # Not "storage", which would also erase the scores that are waiting to be saved.
    response["Clear-Site-Data"] = '"cache"'
    return response


@access.anyone
@form_page
@confidential
@lets_in
def register(request: HttpRequest) -> HttpResponse:
    if not signup_is_open():
        return render(request, "accounts/by_invitation.html", status=404)
    form = NewAccountForm(posted(request))
    if form.is_valid():
        newest = Account.objects.filter(created__gt=timezone.now() - JUST_REGISTERED)
        with refusal_on(form, "username"):
            let_in(request, form.register_once(request, services.register, newest))
            return redirect("home")
    return render_form(request, "accounts/register.html", form)


@access.anyone
@form_page
@confidential
@lets_in
def reset(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    account = Account.objects.filter(pk=pk).first()
    if account is None:
        return dead_link(request)
    form = NewPasswordForm(posted(request))
    if not default_token_generator.check_token(account, token):
        if services.was_recovered_by(account, token) and form.set_before(request, account):
            return _recovered(request, account)
        return dead_link(request)
    if form.is_valid():
        with refusal_on(form):
            services.recover(account, form.cleaned_data["new_password"], token=token)
            return _recovered(request, account)
    return render_form(request, "accounts/reset.html", form, account=account)


def _recovered(request: HttpRequest, account: Account) -> HttpResponse:
    let_in(request, account)
    tell_once(request, messages.SUCCESS, _("Your password has been changed."))
    return redirect("home")
