"""Seating a new match."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext, gettext_lazy

from games.display.date_fields import day_field, played_at, time_field
from games.display.rules_form import RulesForm
from games.models import Club
from games.players.lookalikes import lookalike
from scoring import limits
from scoring.names import fold, tidy
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS, Seating


class NewMatchForm(RulesForm):
    """Once valid, `cleaned_data` also has `players`, `seating` and `played`."""

    side_size = forms.TypedChoiceField(
        coerce=int,
        required=False,
        choices=[
            (1, gettext_lazy("Each alone")),
            (2, gettext_lazy("Partners")),
            (3, gettext_lazy("Threes")),
        ],
    )
    title = forms.CharField(label=gettext_lazy("Title"), max_length=limits.TITLE, required=False)
    day = day_field()
    time = time_field()

    def __init__(
        self, *args: Any, club: Club, known: Sequence[str], seated: Sequence[str], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.club, self.known, self.seated = club, known, [n for n in map(tidy, seated) if n]
        self.doubts: list[tuple[str, str]] = []

    def seats(self) -> list[str]:
        return [*self.seated, *[""] * MAX_PLAYERS][:MAX_PLAYERS]

    def terms_have_errors(self) -> bool:
        return any(name != NON_FIELD_ERRORS for name in self.errors)

    def clean(self) -> dict[str, Any]:
        data, players = super().clean(), self.seated
        if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
            raise forms.ValidationError(gettext("Tap or type two to six players."))
        sides, left_over = divmod(len(players), data.get("side_size") or 1)
        if left_over or sides < 2:
            raise forms.ValidationError(gettext("Partners need four or six players, threes six."))
        self.doubts = self._doubts()
        if self.doubts:
            raise forms.ValidationError(gettext("Is this someone whom the club already knows?"))
        played = played_at(data.get("day"), data.get("time"), self.club.zone)
        seating = Seating.partners(len(players), sides)
        return data | {"players": players, "seating": seating, "played": played}

    def _doubts(self) -> list[tuple[str, str]]:
        """New names that look like a known player's, unless the user has said that they are new."""
        at_table = set(map(fold, self.seated))
        known = set(map(fold, self.known))
        others = [name for name in self.known if fold(name) not in at_table]
        sure = self.data.getlist("new")  # type: ignore[attr-defined]
        new = [name for name in self.seated if fold(name) not in known and name not in sure]
        return [(name, like) for name in new if (like := lookalike(name, others))]
