"""The fields for when a match was played."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext, gettext_lazy

from scoring import limits


def day_field() -> forms.DateField:
    return forms.DateField(
        label=gettext_lazy("Date"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[
            MinValueValidator(date(limits.FIRST_YEAR, 1, 1)),
            MaxValueValidator(date(limits.LAST_YEAR, 12, 31)),
        ],
    )


def time_field() -> forms.TimeField:
    return forms.TimeField(
        label=gettext_lazy("Time"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )


def played_at(day: date | None, clock: time | None, zone: ZoneInfo) -> datetime | date | None:
    """When the clocks go back and a time comes twice, it is the first."""
    if clock is None:
        return day
    if day is None:
        raise forms.ValidationError(gettext("A time needs a date."))
    return datetime.combine(day, clock.replace(second=0, microsecond=0), zone).astimezone(UTC)
