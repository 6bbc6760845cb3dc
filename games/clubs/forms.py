"""Founding a club, its settings, its links, and deleting it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.accounts.forms import NameField, NewAccountForm
from games.clubs.settings import Settings
from games.clubs.zones import zone_names
from games.display.long_select import LongSelect
from games.display.rules_form import RulesForm
from games.models import Club, Link
from scoring.names import fold
from scoring.rules import CLASSIC, OPEN


class NewClubForm(RulesForm):
    name = NameField(label=_("The club's name"), help_text=_("Your family, your café, your table."))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, rules=CLASSIC, end=OPEN, **kwargs)


class SetupForm(NewClubForm, NewAccountForm):
    def __init__(self, *args: Any, has_clubs: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if has_clubs:
            self.fields["name"].required = False
            self.fields["name"].help_text = _(
                "The clubs that are already here become yours. Leave this empty to add no other."
            )


class SettingsForm(RulesForm):
    name = NameField(label=_("The club's name"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: zone_names().items(),
        widget=LongSelect,
        help_text=_("It decides on which day a match was played."),
    )
    public = forms.BooleanField(
        label=_("Public club"),
        required=False,
        help_text=_("Anyone who can reach this site may then read its names, scores and notes."),
    )
    version = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, club: Club) -> None:
        saved = Settings.of(club)
        initial = saved._asdict() | {"version": saved.version}
        super().__init__(*args, rules=saved.rules, end=saved.end, initial=initial)


class DeleteClubForm(forms.Form):
    name = forms.CharField(
        label=_("Type the club's name to confirm"), widget=forms.TextInput({"autocomplete": "off"})
    )

    def __init__(self, *args: Any, club: Club) -> None:
        super().__init__(*args)
        self.club = club

    def clean_name(self) -> str:
        if fold(self.cleaned_data["name"]) != fold(self.club.name):
            raise forms.ValidationError(_("That is not the club's name. Nothing was deleted."))
        return self.club.name


class LinkForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("What it lets someone do"),
        choices=[choice for choice in Link.Kind.choices if choice[0] != Link.Kind.EVENING],
        initial=Link.Kind.KEEP.value,
        widget=forms.RadioSelect,
    )
    label = NameField(
        label=_("Who it is for"),
        required=False,
        help_text=_("Optional. It helps you to find the link again."),
    )
