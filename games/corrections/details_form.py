"""The form for a match's date, title, note, seats, sides, rules and end."""

from datetime import UTC, date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.corrections.details import Details, Sitting
from games.display.date_fields import day_field, played_at, time_field
from games.display.rules_form import RulesForm
from games.ledger.state import MatchState
from scoring import limits
from scoring.seating import MAX_PLAYERS

_NUMBERS = [(str(number), str(number + 1)) for number in range(MAX_PLAYERS)]


class SeatRow(NamedTuple):
    name: forms.BoundField
    seat: forms.BoundField
    side: forms.BoundField
    was: forms.BoundField


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, and sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))


class DetailsForm(RulesForm):
    """A row is a part in the match: its seat can change while its side keeps the points."""

    version = forms.CharField(widget=forms.HiddenInput)
    day = day_field()
    time = time_field()
    title = forms.CharField(label=_("Title"), max_length=limits.TITLE, required=False)
    note = NoteField(
        label=_("Note"), max_length=limits.NOTE, required=False, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, data: QueryDict | None, *, state: MatchState, zone: ZoneInfo) -> None:
        super().__init__(data, rules=state.rules, end=state.end)
        self.state, self.zone = state, zone
        played = state.played
        self.local = played.astimezone(zone) if isinstance(played, datetime) else None
        self.initial = {
            **self.initial,
            "version": state.details_version,
            "day": self.local.date() if self.local else played,
            "time": self.local and self.local.time(),
            "title": state.title,
            "note": state.note,
        }
        sittings = Details.of(state).sittings
        for row in range(MAX_PLAYERS):
            name, side, was = sittings[row] if row < len(sittings) else Sitting("", row)
            self.fields[f"name-{row}"] = forms.CharField(
                initial=name, max_length=limits.NAME, required=False
            )
            self.fields[f"seat-{row}"] = forms.ChoiceField(initial=row, choices=_NUMBERS)
            self.fields[f"side-{row}"] = forms.ChoiceField(initial=side, choices=_NUMBERS)
            self.fields[f"was-{row}"] = forms.IntegerField(initial=was, required=False)

    def rows(self) -> list[SeatRow]:
        return [
            SeatRow(*(self[f"{part}-{row}"] for part in SeatRow._fields))
            for row in range(MAX_PLAYERS)
        ]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors:
            data["details"] = Details(
                sittings=self._sittings(),
                rules=data["rules"],
                end=data["end"],
                played=self._played(),
                title=data["title"],
                note=data["note"],
            )
        return data

    def _sittings(self) -> tuple[Sitting, ...]:
        seated: dict[str, Sitting] = {}
        for row in range(MAX_PLAYERS):
            name, seat, side, was = (self.cleaned_data[f"{p}-{row}"] for p in SeatRow._fields)
            if name and seat in seated:
                text = gettext("%(one)s and %(other)s cannot both have seat %(seat)d.")
                facts = {"one": seated[seat].name, "other": name, "seat": int(seat) + 1}
                raise forms.ValidationError({f"seat-{row}": text % facts})
            if name:
                seated[seat] = Sitting(name, int(side), was)
        return tuple(seated[seat] for seat in sorted(seated))

    def _played(self) -> datetime | date | None:
        day, clock, was = self.cleaned_data["day"], self.cleaned_data["time"], self.local
        if was and clock and day == was.date():
            if (clock.hour, clock.minute) == (was.hour, was.minute):
                return self.state.played
            # `replace` keeps a time in the second of two equal hours there.
            moved = was.replace(hour=clock.hour, minute=clock.minute, second=0, microsecond=0)
            if was.fold and moved.astimezone(UTC).astimezone(self.zone).fold:
                return moved.astimezone(UTC)
        return played_at(day, clock, self.zone)
