"""The list on which the secretary ticks who has come."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict

from games.display.posting import ids_in
from games.evenings.attending import Arrivals
from games.models import Attendance, Club
from games.players.listing import listed_players

# Whoever came to one of so many last evenings is a regular.
RECENT_EVENINGS = 8


class Tick(NamedTuple):
    pk: int
    name: str
    folded: str
    guest: bool
    ticked: bool


@dataclass(frozen=True)
class Ticks:
    """`present` are those whom the list starts with.

    A post names those who were ticked at first too, so it changes only what its user changed.
    """

    club: Club
    present: Collection[int] = ()
    posted: QueryDict | None = None

    @cached_property
    def were(self) -> list[int]:
        return sorted(ids_in(self.posted, "was") if self.posted else self.present)

    @cached_property
    def ticked(self) -> set[int]:
        return set(ids_in(self.posted, "player") if self.posted else self.present)

    def new(self) -> list[str]:
        return self._names("new")

    def guests(self) -> list[str]:
        return self._names("guest")

    def arrivals(self) -> Arrivals:
        return Arrivals(self.ticked.difference(self.were), self.new(), self.guests())

    def leaving(self) -> set[int]:
        return set(self.were) - self.ticked

    @cached_property
    def lists(self) -> tuple[list[Tick], list[Tick]]:
        """The regulars and the others, each by the alphabet."""
        recent = self.club.evenings.filter(hidden=False).order_by("-day", "-pk")
        came = Attendance.objects.filter(evening__in=recent[:RECENT_EVENINGS])
        regulars = {*came.values_list("player", flat=True), *self.were}
        rows = listed_players(self.club).filter(merged_into=None)
        ticks = sorted(
            (
                Tick(pk, name, folded, guest, pk in self.ticked)
                for pk, name, folded, guest, retired in rows.values_list(
                    "pk", "name", "folded", "guest", "retired"
                )
                if not retired or pk in regulars or pk in self.ticked
            ),
            key=lambda tick: tick.folded,
        )
        return [t for t in ticks if t.pk in regulars], [t for t in ticks if t.pk not in regulars]

    def _names(self, field: str) -> list[str]:
        texts = self.posted.getlist(field) if self.posted else []
        return [line.strip() for text in texts for line in text.splitlines() if line.strip()]
