"""Choosing a file, and then how it is to be read."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.transfer.sheets import ReadSheet, SheetOptions

MOST_COLUMNS = 200

GUESSES = {
    "split": (
        _("A new match starts"),
        {"row": _("at every row"), "blank": _("after every empty row")},
    ),
    "scores": (
        _("Each row holds"),
        {
            "each": _("one manche"),
            "running": _("running totals"),
            "totals": _("the totals of a whole match"),
        },
    ),
    "dates": (
        _("Dates are written"),
        {"day-first": _("day first"), "month-first": _("month first")},
    ),
}


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("A file"),
        required=False,
        help_text=_("A sheet (CSV, TSV or XLSX) or Wippen records, of 10 MB at most."),
    )
    text = forms.CharField(
        label=_("Or paste cells or records"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 5, "class": "record", "spellcheck": "false", "autocapitalize": "off"}
        ),
    )

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()
        if file and text:
            raise forms.ValidationError(gettext("Choose a file or paste text, but not both."))
        if not (file or text or self.errors):
            raise forms.ValidationError(gettext("Choose a file, or paste some cells or records."))

    def source(self) -> tuple[str, bytes]:
        """The name and the content. Pasted text has no name."""
        if file := self.cleaned_data["file"]:
            return file.name, file.read()
        return "", self.cleaned_data["text"].encode(errors="replace")


def options_in(data: QueryDict) -> SheetOptions:
    """Read apart from the form, whose choices are only known once the file has been read."""
    chosen: dict[str, Any] = {
        name: data[name] for name, (_label, words) in GUESSES.items() if data.get(name) in words
    }
    return SheetOptions(**chosen, ignore=tuple(data.getlist("ignore")[:MOST_COLUMNS]))


class GuessesForm(forms.Form):
    """Only shown: `options_in` reads it."""

    def __init__(self, sheet: ReadSheet, options: SheetOptions) -> None:
        super().__init__(use_required_attribute=False)
        for name, (label, words) in GUESSES.items():
            chosen, guess = getattr(options, name), getattr(sheet.guesses, name)
            auto = gettext("as the sheet suggests")
            if chosen == "auto" and guess in words:
                auto = gettext("guessed: %(guess)s") % {"guess": words[guess]}
            self.fields[name] = forms.ChoiceField(
                label=label, choices=[("auto", auto), *words.items()], initial=chosen
            )
        parts = [*sheet.columns, *(sheet.worksheets if len(sheet.worksheets) > 1 else ())]
        if names := list(dict.fromkeys([*parts[:MOST_COLUMNS], *options.ignore])):
            self.fields["ignore"] = forms.MultipleChoiceField(
                label=gettext("Columns and worksheets to leave out"),
                choices=[(name, name) for name in names],
                initial=list(options.ignore),
                widget=forms.CheckboxSelectMultiple,
            )
