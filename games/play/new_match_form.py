"""Seating a new match."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext, gettext_lazy

from games.display.date_fields import day_field, played_at, time_field
from games.display.rules_form import RulesForm
from games.display.speech import voice
from games.models import Club
from games.play.dating import dated_as, future_warning
from games.players.lookalikes import lookalike
from scoring import limits
from scoring.names import fold, tidy
from scoring.seating import MAX_PLAYERS, Seating

SIDE_SIZES = {1: gettext_lazy("Each alone"), 2: gettext_lazy("Partners"), 3: gettext_lazy("Threes")}


def _seating(players: int, side_size: int) -> Seating:
    return Seating.partners(players, players // side_size)


class SeatingFields(RulesForm):
    """The form without a club, as the browser fills it."""

    seated: Sequence[str] = ()
    side_size = forms.TypedChoiceField(
        coerce=int,
        required=False,
        choices=SIDE_SIZES.items(),
    )
    title = forms.CharField(label=gettext_lazy("Title"), max_length=limits.TITLE, required=False)
    day = day_field()
    time = time_field()

    def seats(self) -> list[str]:
        return [*self.seated, *[""] * MAX_PLAYERS][:MAX_PLAYERS]

    def side_sizes(self) -> list[tuple[int, str, list[int]]]:
        """Each with its name, and the numbers of players that it suits."""
        return [
            (size, str(name), [n for n in range(MAX_PLAYERS + 1) if _seating(n, size).is_playable])
            for size, name in SIDE_SIZES.items()
        ]

    def shows_terms(self) -> bool:
        """A date of its own is never folded away, and nor is an error."""
        return bool(self["day"].value()) or any(name != NON_FIELD_ERRORS for name in self.errors)


class NewMatchForm(SeatingFields):
    """`doubts` and `future` hold what the user is asked about: new names, or a date still to come.

    Without `known` names nothing is asked.
    """

    def __init__(
        self,
        *args: Any,
        club: Club,
        known: Sequence[str] | None,
        seated: Sequence[str],
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.club, self.known, self.seated = club, known, [n for n in map(tidy, seated) if n]
        self.doubts: list[tuple[str, str]] = []
        self.future = ""

    def clean(self) -> dict[str, Any]:
        data, players = super().clean(), self.seated
        if not Seating.singles(len(players)).is_playable:
            raise forms.ValidationError(gettext("Tap or type two to six players."))
        seating = _seating(len(players), data.get("side_size") or 1)
        if not seating.is_playable:
            raise forms.ValidationError(gettext("Partners need four or six players, threes six."))
        self.doubts = self._doubts()
        if self.doubts:
            raise forms.ValidationError(gettext("Is this someone whom the club already knows?"))
        played = played_at(data.get("day"), data.get("time"), self.club.zone)
        warning = future_warning(self.club, played)
        if warning and self.known is not None and self.data.get("future") != str(played):
            self.future = str(played)
            raise forms.ValidationError(voice().say(warning))
        dated = dated_as(self.data.get("dated", ""))
        return data | {"players": players, "seating": seating, "played": played, "dated": dated}

    def terms(self) -> dict[str, Any]:
        """As `matches.start` takes them."""
        names = ("players", "seating", "rules", "end", "played", "dated")
        data = self.cleaned_data
        return {name: data[name] for name in names} | {"title": tidy(data["title"])}

    def _doubts(self) -> list[tuple[str, str]]:
        """New names that look like a known player's, unless the user has said that they are new."""
        if self.known is None:
            return []
        at_table = set(map(fold, self.seated))
        known = set(map(fold, self.known))
        others = [name for name in self.known if fold(name) not in at_table]
        sure = self.data.getlist("new")  # type: ignore[attr-defined]
        new = [name for name in self.seated if fold(name) not in known and name not in sure]
        return [(name, like) for name in new if (like := lookalike(name, others))]
