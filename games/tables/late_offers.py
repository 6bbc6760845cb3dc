"""What the secretary can take or leave: the end of each run of late saves, beside what stands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from games.evenings.rounds import can_bring_back
from games.ledger.loading import Stored, load
from games.ledger.state import MatchState
from games.models import Evening, LateSave
from games.play.late_saves import last_declared, manches_of, taken_keys
from games.play.lateness import seated_as
from games.play.scoreline import totals_of
from scoring.entries import Status


class Taking(StrEnum):
    IN_PLACE = "in-place"
    WITH_ITS_DRAW = "with-its-draw"
    OUTSIDE = "outside"


@dataclass(frozen=True)
class Scores:
    state: MatchState

    def sides(self) -> list[tuple[str, list[int], int]]:
        """Each with its points in every complete manche, and its total."""
        scores = [score for score in self.state.outcome.scores if score]
        return [
            (total.side.name, [score.points[total.side.number] for score in scores], total.points)
            for total in totals_of(self.state)
        ]


@dataclass(frozen=True)
class Offer:
    evening: Evening
    late: LateSave
    stored: Stored

    @cached_property
    def taking(self) -> Taking:
        row = self.stored.match.round
        if row is None or not row.replaced:
            return Taking.IN_PLACE
        return Taking.WITH_ITS_DRAW if can_bring_back(row) else Taking.OUTSIDE

    @cached_property
    def taken(self) -> MatchState:
        """Scores go by seat, so someone who was swapped in since gets those of their seat."""
        now, then = self.stored.state, self._as_seated
        seated = now if now.seating == then.seating else then
        state = replace(
            now,
            sitters=seated.sitters,
            seating=seated.seating,
            manches=manches_of(self.late),
            totals=None,
            declared=None,
            next_dealer=None,
            hidden=False,
        )
        is_over = self.evening.closed or last_declared(self.stored.match).get("finished")
        if not is_over or state.status is not Status.PLAYING:
            return state
        return replace(state, declared=Status.FINISHED if state.has_score else Status.ABANDONED)

    def standing_scores(self) -> Scores:
        return Scores(self.stored.state)

    def sent_scores(self) -> Scores:
        return Scores(self.taken)

    @property
    def other_names(self) -> tuple[str, ...]:
        """Those that the phone showed, unless they get the scores."""
        return () if self._as_seated.lineup == self.taken.lineup else self._as_seated.names

    @cached_property
    def _as_seated(self) -> MatchState:
        return seated_as(self.stored, self.late.lineup) or self.stored.state


def offers_at(evening: Evening) -> list[Offer]:
    """Those that wait and those that were left, in the order of the tables."""
    sent = LateSave.objects.filter(match__evening=evening)
    ends = sent.exclude(key__in=sent.values("after")).select_related("match__round")
    return [
        Offer(evening, late, load(late.match))
        for late in ends.order_by("match__round__number", "match__table", "pk")
        if late.key not in taken_keys(late.match)
    ]
