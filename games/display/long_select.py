"""A select for hundreds of choices."""

from django import forms


class LongSelect(forms.Select):
    """Django's own template includes two more for each option. This one has no groups."""

    template_name = "display/long_select.html"
