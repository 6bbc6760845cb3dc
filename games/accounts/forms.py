"""Names and passwords."""

from collections.abc import Callable
from typing import Any

from axes.handlers.proxy import AxesProxyHandler
from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.password_validation import validate_password
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.accounts.services import unsaved_account
from games.ledger.refusals import Refused
from games.models import Account
from scoring import limits
from scoring.names import fold, tidy


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=limits.NAME, **kwargs)

    def to_python(self, value: Any) -> str:
        name = tidy(value or "")
        return name if fold(name) else ""


def _your_name() -> NameField:
    attrs = {"autocomplete": "username", "spellcheck": "false"}
    return NameField(label=_("Your name"), widget=forms.TextInput(attrs))


def _password(label: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label=label, strip=False, widget=widget)


def _new_password(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        validators=[validate_password],
        help_text=_("At least 8 characters. A few words in a row make a good one."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


def _authenticated(request: HttpRequest, name: str, password: str) -> Account | None:
    """The backend of django-axes checks no password: it counts a failure, or shows the pause."""
    allowed = AxesProxyHandler.is_allowed(request, {"username": tidy(name)})
    account = ModelBackend().authenticate(request, name, password) if allowed else None
    if account is None:
        authenticate(request, username=tidy(name))
    return account


class SignInForm(forms.Form):
    """Once valid, `cleaned_data` has `account`."""

    username = _your_name()
    password = _password(_("Password"))

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            data["account"] = _authenticated(self.request, self.data["username"], data["password"])
            if data["account"] is None:
                self.add_error(None, _("That name and password do not go together."))
        return data


class NewAccountForm(forms.Form):
    username = _your_name()
    password = _new_password(_("Password"))

    def account(self) -> Account:
        return unsaved_account(self.cleaned_data["username"], self.cleaned_data["password"])

    def register_once(
        self, request: HttpRequest, service: Callable[[Account], object], among: QuerySet[Account]
    ) -> Account:
        """Saves the account by that service, unless an earlier tap has put it `among` those."""
        account = self.account()
        try:
            service(account)
        except Refused:
            if earlier := self.made_before(request, among):
                return earlier
            raise
        return account

    def made_before(self, request: HttpRequest, among: QuerySet[Account]) -> Account | None:
        """The account that an earlier tap on this form made. It counts as a try at signing in."""
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        is_among = among.filter(folded=fold(name)).exists()
        return _authenticated(request, name, password) if is_among else None


class NewPasswordForm(forms.Form):
    new_password = _new_password(_("New password"))

    def set_before(self, request: HttpRequest, account: Account) -> bool:
        """Whether the account has this password already. It counts as a try at signing in."""
        return self.is_valid() and bool(
            _authenticated(request, account.username, self.cleaned_data["new_password"])
        )


class ConfirmForm(forms.Form):
    """Asks someone who is signed in for their password again."""

    password = _password(_("Your present password"))

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Not `check_password`: these guesses count towards the pause too.
        name = self.request.user.get_username()
        if not _authenticated(self.request, name, password):
            raise forms.ValidationError(_("That is not your password."))
        return password


class ChangePasswordForm(ConfirmForm):
    new_password = _new_password(_("New password"))
