"""A season's name and days."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.standings.filter_forms import labelled_day
from scoring import limits


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=limits.NAME)
    first = labelled_day(_("First day"), required=True)
    last = labelled_day(_("Last day"), required=True)
