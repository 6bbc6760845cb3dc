"""A season's name, its days, and how it is ranked."""

import re
from typing import TYPE_CHECKING, Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Season
from games.standings.filter_forms import labelled_day
from games.standings.seasons.ranking import Ranking
from scoring import limits

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MATCHES, EVENINGS = "matches", "evenings"


def _number(label: "StrOrPromise", help_text: "StrOrPromise") -> forms.IntegerField:
    """Plain text, since a browser cannot point at a bad number in the part that is folded away."""
    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
    return forms.IntegerField(label=label, help_text=help_text, required=False, widget=widget)


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=limits.NAME)
    first = labelled_day(_("First day"), required=True)
    last = labelled_day(_("Last day"), required=True)
    ranked_by = forms.ChoiceField(
        label=_("The season is ranked by"),
        choices=[
            (MATCHES, _("matches: the share of opponents beaten")),
            (EVENINGS, _("evenings: the sum of what they give")),
        ],
        widget=forms.RadioSelect,
    )
    least_matches = _number(
        _("Least number of matches"),
        _("Leave it empty for a third of the busiest player’s, rounded up."),
    )
    gives = forms.ChoiceField(
        label=_("An evening gives"),
        choices=Season.Gives.choices,
        required=False,
        widget=forms.RadioSelect,
    )
    place_points = forms.CharField(
        label=_("Points for the places"),
        help_text=_("Such as 10, 8, 6, 5. Level players share them, and a later place gives 0."),
        required=False,
        max_length=limits.NOTE,
    )
    best = _number(_("Number of best evenings that count"), _("Leave it empty to count them all."))
    for_coming = _number(_("Points for coming"), _("For each evening, a dropped one too."))
    least_evenings = _number(
        _("Least number of evenings"), _("Those who came less often get no rank.")
    )
    left_out = forms.TypedMultipleChoiceField(
        label=_("Evenings that do not count"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: QueryDict | None, ranking: Ranking, season: Season | None) -> None:
        """A post that says nothing of the ranking, as earlier pages sent, leaves it as it is."""
        initial = _as_fields(ranking)
        self.has_ranking = data is None or "ranked_by" in data
        if data is not None and not self.has_ranking:
            data = data.copy()
            for name, value in initial.items():
                data.setlist(name, value if isinstance(value, list) else [value])
        if season:
            initial |= {"name": season.name, "first": season.first_day, "last": season.last_day}
        super().__init__(data, initial=initial)
        field = self.fields["left_out"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = _evenings_of(season) if season else []

    def clean_place_points(self) -> tuple[int, ...]:
        numbers = re.findall(r"[^\s,;]+", self.cleaned_data["place_points"])
        for number in numbers:
            if not re.fullmatch(r"[0-9]{1,9}", number):
                words = gettext("“%(text)s” is not a whole number of points.")
                raise forms.ValidationError(words % {"text": number[: limits.NAME]})
        return tuple(map(int, numbers))

    def arguments(self) -> dict[str, Any]:
        """What the services take."""
        given = self.cleaned_data
        ranking = Ranking(
            by_evenings=given["ranked_by"] == EVENINGS,
            least_matches=given["least_matches"],
            gives=given["gives"] or Ranking().gives,
            place_points=given["place_points"],
            best=given["best"],
            for_coming=given["for_coming"] or 0,
            least_evenings=given["least_evenings"] or 0,
            left_out=tuple(sorted(set(given["left_out"]))),
        )
        named = {name: given[name] for name in ("name", "first", "last")}
        return named | {"ranking": ranking if self.has_ranking else None}


def _as_fields(ranking: Ranking) -> dict[str, Any]:
    numbers = ("least_matches", "best", "for_coming", "least_evenings")
    return {
        "ranked_by": EVENINGS if ranking.by_evenings else MATCHES,
        "gives": ranking.gives,
        "place_points": ", ".join(map(str, ranking.place_points)),
        "left_out": list(map(str, ranking.left_out)),
        **{name: str(getattr(ranking, name) or "") for name in numbers},
    }


def _evenings_of(season: Season) -> list[tuple[str, str]]:
    """One that is left out stays on offer when it is hidden or moved, so no save forgets it."""
    within = Q(day__range=(season.first_day, season.last_day), hidden=False)
    evenings = season.club.evenings.filter(within | Q(pk__in=season.left_out))
    return [
        (str(pk), f"{date_format(day, 'BRIEF_DATE_FORMAT')} {title}".strip())
        for pk, day, title in evenings.order_by("-day", "-pk").values_list("pk", "day", "title")
    ]
