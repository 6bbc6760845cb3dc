"""The fields for a rule set and a match's end. `display/rules_fields.html` shows them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.display.form_pages import refusal_on
from games.display.wording import PRESET_NAMES, SETTING_NAMES, VALUE_NAMES
from games.ledger.bounds import check_end
from scoring import limits
from scoring.rules import OPEN, PRESETS, SETTINGS, End, Rules, Until


def _setting(name: str) -> forms.ChoiceField:
    choices = [("", _("as in the rule set")), *((v, VALUE_NAMES[v]) for v in SETTINGS[name])]
    return forms.ChoiceField(label=SETTING_NAMES[name], choices=choices, required=False)


class RulesForm(forms.Form):
    """A base for forms that hold rules. Once valid, `cleaned_data` has `rules` and `end`."""

    until = forms.ChoiceField(
        label=_("The match ends"),
        choices=[
            (Until.OPEN.value, _("when we say so")),
            (Until.POINTS.value, _("on points")),
            (Until.MANCHES.value, _("on manches played")),
            (Until.WINS.value, _("on manches won")),
        ],
    )
    target = forms.IntegerField(
        label=_("How many"), min_value=1, max_value=limits.END_TARGET, required=False
    )
    # What is saved cannot tell, since a first tap or another tab may have changed it.
    first_target = forms.CharField(required=False, widget=forms.HiddenInput)
    preset = forms.ChoiceField(label=_("Rule set"), choices=list(PRESET_NAMES.items()))

    def __init__(self, *args: Any, rules: Rules, end: End, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.saved_end = end
        self.fields.update({name: _setting(name) for name in SETTINGS})
        self.initial = {
            "preset": rules.preset,
            "until": end.until.value,
            "target": end.target or None,
            "first_target": end.target,
            **rules.changes(),
            **self.initial,
        }

    def setting_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in SETTINGS]

    def has_house_rules(self) -> bool:
        return any(field.value() for field in self.setting_fields())

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "preset" in data:
            settings = {name: data[name] for name in SETTINGS if data.get(name)}
            data["rules"] = PRESETS[data["preset"]].changed(settings)
        if data.get("until") == Until.OPEN:
            data["end"] = OPEN
            first = data.get("first_target") or str(self.saved_end.target)
            if data.get("target") and str(data["target"]) != first:
                self.add_error("target", _("Choose what this number counts, or clear it."))
        elif "until" in data and "target" in data:
            until, target = Until(data["until"]), data["target"]
            if target is None:
                self.add_error("target", _("Say how many points, manches or wins end the match."))
                return data
            with refusal_on(self, "target"):
                check_end(End(until, target))
                data["end"] = End(until, target)
        return data
