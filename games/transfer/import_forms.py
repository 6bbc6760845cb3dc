"""Choosing a file, and then how it is to be read."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.transfer.choice_words import GUESSES
from games.transfer.sheets import ReadSheet, SheetOptions
from scoring.names import fold

MOST_COLUMNS = 200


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


class GuessesForm(forms.Form):
    """Only shown: `preview_fields` reads it. A column of the grid is left out by its role."""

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
        drawn = {column.name for top in sheet.tops for column in top.columns}
        parts = [name for name in sheet.columns if name not in drawn]
        parts += sheet.worksheets if len(sheet.worksheets) > 1 else ()
        ignored = {fold(name): name for name in options.ignore}
        if names := list(({fold(name): name for name in parts[:MOST_COLUMNS]} | ignored).values()):
            self.fields["ignore"] = forms.MultipleChoiceField(
                label=gettext("Columns and worksheets to leave out"),
                choices=[(name, name) for name in names],
                initial=list(ignored.values()),
                widget=forms.CheckboxSelectMultiple,
            )
