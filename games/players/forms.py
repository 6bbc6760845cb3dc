"""The forms for a player's name and marks, and for whether two names are one person."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.models import Club
from scoring import limits


class NewPlayerForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=limits.NAME, widget=forms.TextInput({"autocomplete": "off"})
    )
    guest = forms.BooleanField(
        label=_("Guest"),
        required=False,
        help_text=_("A guest is scored and rated, but left off the tables."),
    )


class PlayerForm(NewPlayerForm):
    retired = forms.BooleanField(
        label=_("Retired"),
        required=False,
        help_text=_("No longer plays here. Every match stays in the history."),
    )
    version = forms.CharField(widget=forms.HiddenInput)


class ResemblanceForm(forms.Form):
    same = forms.TypedChoiceField(
        choices=[("yes", _("Yes")), ("no", _("No"))], coerce=lambda said: said == "yes"
    )

    def __init__(self, data: QueryDict, *, club: Club) -> None:
        super().__init__(data)
        self.fields["known"] = forms.ModelChoiceField(club.players.all())
