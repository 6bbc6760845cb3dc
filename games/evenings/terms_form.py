"""The form for an evening's settings."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.display.date_fields import day_field
from games.evenings.terms import Terms
from games.models import Evening
from scoring import limits
from scoring.draw import Sides
from scoring.draw.evening import MOST_ROUNDS
from scoring.rules import End, Until
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS


def _either(label: Any, no: Any, yes: Any, help_text: Any = "") -> forms.TypedChoiceField:
    choices = [(False, no), (True, yes)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=lambda text: text == "True", help_text=help_text
    )


class TermsForm(forms.Form):
    day = day_field()
    title = forms.CharField(label=_("Title"), max_length=limits.NAME, required=False)
    table_size = forms.IntegerField(
        label=_("Players at a table"), min_value=MIN_PLAYERS, max_value=MAX_PLAYERS
    )
    planned_rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MOST_ROUNDS)
    sides = forms.ChoiceField(label=_("Sides"), choices=Evening.Sides.choices)
    until = forms.ChoiceField(
        label=_("The match ends"),
        choices=[
            (Until.MANCHES.value, _("on manches played")),
            (Until.POINTS.value, _("on points")),
            (Until.WINS.value, _("on manches won")),
        ],
    )
    target = forms.IntegerField(label=_("How many"), min_value=1, max_value=limits.END_TARGET)
    by_standing = _either(_("The draw"), _("mixed"), _("by standing, from round 2 on"))
    sit_out = _either(_("Those left over"), _("make short tables"), _("sit out"))
    by_wins = _either(
        _("Ranked by"),
        _("points"),
        _("wins"),
        _("Choose wins unless every table plays the same number of manches."),
    )

    def __init__(self, data: QueryDict | None, *, terms: Terms) -> None:
        ending = {"until": terms.end.until.value, "target": terms.end.target}
        super().__init__(data, initial=terms.fields() | ending)
        self.saved = terms
        self.fields["day"].required = True

    def terms(self) -> Terms:
        data = dict(self.cleaned_data)
        end, sides = End(Until(data.pop("until")), data.pop("target")), Sides(data.pop("sides"))
        return replace(self.saved, end=end, sides=sides, **data)
