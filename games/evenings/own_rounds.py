"""One player's share in an evening. Its figures are lazy, so a cached page reads none."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from games.evenings.gains import Explained, explained
from games.ledger.evening_state import EveningState, Person, load_evening
from games.models import Evening
from scoring.evening_standing import Place


@dataclass(frozen=True)
class OwnRounds:
    evening: Evening
    player: int

    @cached_property
    def state(self) -> EveningState:
        return load_evening(self.evening)

    @cached_property
    def place(self) -> Place:
        for place in self.state.standing:
            if self.player in place.players:
                return place
        raise Http404

    def people(self) -> list[Person]:
        """The player, with their partner if that is fixed."""
        return [self.state.people[one] for one in self.place.players]

    def person(self) -> Person:
        return next(one for one in self.people() if one.pk == self.player)

    def rounds(self) -> list[Explained]:
        return explained(self.state, self.place, self.player)
