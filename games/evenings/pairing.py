"""The fixed pairs of an evening."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.evenings.writes import done, running
from games.ledger.evening_state import EveningState, Person
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.writes import Write, once
from games.models import Club, Evening, Revision
from scoring.evening_standing import Place
from scoring.phrases import phrase


class TwoResults(NamedTuple):
    """A new pair whose players have each had a result. `options` are what it could go on with."""

    names: list[str]
    own: list[Place]
    options: list[Place]

    @property
    def mark(self) -> str:
        return "-".join(map(str, sorted(self.options[0].players)))


class BothHavePlayed(Refused):
    def __init__(self, pairs: Sequence[TwoResults]) -> None:
        super().__init__("both_have_played", phrase("Say which result each new pair goes on with."))
        self.pairs = pairs


def open_to_pairing(state: EveningState) -> list[Person]:
    """Those who are there, but for a whole pair that has had a round: it is ranked as one."""
    present = {person.pk for person in state.present}
    settled = {
        player
        for pair in state.pairs
        if present.issuperset(pair) and all(_rounds_had(state, one) for one in pair)
        for player in pair
    }
    return [person for person in state.present if person.pk not in settled]


def waiting(state: EveningState) -> list[Person]:
    """Those who cannot be drawn for want of a partner."""
    if state.evening.sides != Evening.Sides.FIXED_PAIRS:
        return []
    present = {person.pk for person in state.present}
    paired = {player for pair in state.pairs if present.issuperset(pair) for player in pair}
    return [person for person in state.present if person.pk not in paired]


def usual_pairs(state: EveningState) -> list[tuple[int, int]]:
    """The evening's own, and for the others those of the club's last evening in pairs."""
    evening = state.evening
    earlier = evening.club.evenings.filter(sides=Evening.Sides.FIXED_PAIRS, hidden=False)
    last = earlier.exclude(pk=evening.pk).order_by("-day", "-pk").first()
    player_of = dict(last.attendances.values_list("entered_as", "player")) if last else {}
    free = {person.pk for person in waiting(state)}
    were = (
        (player_of.get(one, 0), player_of.get(two, 0)) for one, two in (last.pairs if last else ())
    )
    return [*state.pairs, *(pair for pair in were if free.issuperset(pair))]


@once
def set_pairs(
    club: Club,
    write: Write,
    *,
    evening: Evening,
    pairs: Sequence[Sequence[int]],
    alone: Sequence[int] = (),
    keeps: Collection[int] = (),
) -> Revision:
    """They take the place of any pair that one of them was in. Those `alone` get no partner.

    Where both of a new pair have played, `keeps` has the one with whose result it goes on.
    """
    state = running(club, evening)
    named = [player for pair in pairs for player in pair]
    if any(len(pair) != 2 for pair in pairs) or len(set(named)) != len(named):
        raise Refused("bad_pair", phrase("A pair is two players, and nobody is in two."))
    free = {person.pk for person in open_to_pairing(state)}
    if not free.issuperset(named):
        message = phrase("Someone came or left in the meantime. Check this and save it again.")
        raise OutOfDate("others_came", message)
    # A player whose partner has left keeps that pair, and its result, until they have another.
    parted = {
        *named,
        *(p for pair in state.pairs if free.issuperset(pair) for p in pair if p in alone),
    }
    kept = [pair for pair in state.pairs if parted.isdisjoint(pair)]
    unanswered = (_two_results(state, *pair) for pair in pairs if not set(pair) & set(keeps))
    if asked := list(filter(None, unanswered)):
        raise BothHavePlayed(asked)
    new = (sorted(pair, key=lambda p: (p not in keeps, -_rounds_had(state, p))) for pair in pairs)
    state.evening.pairs = [[state.people[p].entered_as for p in pair] for pair in (*kept, *new)]
    state.evening.save(update_fields=["pairs"])
    return done(club, write, state.evening, "pairs")


def _two_results(state: EveningState, one: int, other: int) -> TwoResults | None:
    if not (_rounds_had(state, one) and _rounds_had(state, other)):
        return None
    own = [next(place for place in state.standing if p in place.players) for p in (one, other)]
    if own[0] == own[1]:
        return None
    options = {}
    for pair in ((one, other), (other, one)):
        paired = replace(state, pairs=(pair,))
        place = next(place for place in paired.standing if place.players == pair)
        options[place.gains] = place
    return TwoResults(state.names((one, other)), own, list(options.values()))


def _rounds_had(state: EveningState, player: int) -> int:
    return sum(bool(player in drawn.out or drawn.table_of(player)) for drawn in state.rounds)
