"""Where a player is expected at an evening."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import Q

from games.models import Attendance, Evening, Match, Player, Round

MOST_NAMES_UNLETTERED = 24


@dataclass(frozen=True)
class Names:
    """Those who came. They are read lazily, so a cached page reads none."""

    evening: Evening

    @cached_property
    def by_letter(self) -> list[tuple[str, list[Player]]]:
        players = Player.objects.filter(attendances__evening=self.evening).only("name", "folded")
        in_order = sorted(players, key=lambda player: player.folded)
        grouped = groupby(in_order, lambda player: player.folded[:1].upper())
        return [(letter, list(group)) for letter, group in grouped]

    @cached_property
    def is_long(self) -> bool:
        return sum(len(players) for _, players in self.by_letter) > MOST_NAMES_UNLETTERED


@dataclass(frozen=True)
class Whereabouts:
    """`after` is the table that the player has just left."""

    evening: Evening
    player: Player
    after: Match | None = None

    @cached_property
    def attendance(self) -> Attendance | None:
        return self.evening.attendances.filter(player=self.player).first()

    @cached_property
    def round(self) -> Round | None:
        return self.evening.rounds.filter(replaced=False).order_by("number").last()

    @cached_property
    def table(self) -> Match | None:
        """Theirs in the latest round."""
        return self._tables[-1] if self._tables and self._tables[-1].round == self.round else None

    def match_to_open(self) -> Match | None:
        """A slow table comes before the next round's, but not one that only awaits its slip."""
        if self.evening.closed or not (self.attendance and self.attendance.present):
            return None
        return next((match for match in self._tables if self._is_due(match)), None)

    def sits_out(self) -> bool:
        spellings = Player.objects.filter(Q(pk=self.player.pk) | Q(merged_into=self.player))
        return bool(self.round and spellings.filter(pk__in=self.round.out).exists())

    def is_last_round(self) -> bool:
        return bool(self.round and self.round.number >= self.evening.planned_rounds)

    def places(self) -> int:
        return self.evening.attendances.exclude(rank=None).values("line").distinct().count()

    @cached_property
    def _tables(self) -> list[Match]:
        seated = self.evening.matches.filter(seats__player=self.player, hidden=False)
        return list(seated.select_related("round").order_by("round__number"))

    def _is_due(self, match: Match) -> bool:
        if match.status != Match.Status.PLAYING or match == self.after:
            return False
        if match == self.table:
            return True
        return self.after is None and match.manches.exists()
