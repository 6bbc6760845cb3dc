"""The form with one total for each side."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.display.sides import sides_of
from games.ledger.state import MatchState
from scoring import limits
from scoring.totals import total_in


class TotalField(forms.Field):
    widget = forms.TextInput({"inputmode": "numeric"})

    def to_python(self, value: str | None) -> int:
        total = total_in(value or "")
        if total is None:
            words = _("Give a whole number from 0 to %(most)d.")
            raise forms.ValidationError(words % {"most": limits.TOTAL})
        return total


class TotalsForm(forms.Form):
    version = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, state: MatchState) -> None:
        super().__init__(data, initial={"version": state.score_version})
        self.state = state
        for side in sides_of(state):
            self.fields[f"total-{side.number}"] = TotalField(
                label=side.name, initial=state.totals and state.totals[side.number]
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            data["totals"] = tuple(data[box.name] for box in self.visible_fields())
        return data
