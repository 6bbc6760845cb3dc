"""What a correction, or a change to a match's details, would do, beyond what was typed."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from games.ledger.refusals import Refused, with_its_manche
from games.ledger.state import MatchState
from games.models import Club
from games.play.dating import future_warning
from games.play.endings import can_stay_finished, kept_finished, reopens
from games.players.lookalikes import lookalike
from scoring.entries import Entry, Log, Status, Way
from scoring.names import fold
from scoring.phrases import Phrase, Sentences, counted, phrase

MOST_WARNINGS = 3


class Surprise(NamedTuple):
    code: str
    facts: Mapping[str, object]
    message: Phrase | Sentences

    @property
    def mark(self) -> str:
        """What a form sends back to show that this was seen, whatever the language."""
        return json.dumps([self.code, self.facts], sort_keys=True)


IsSeen = Callable[[Surprise, MatchState], bool]


class Surprising(Refused):
    """The change does more than the user has been told so far."""

    def __init__(self, surprises: Sequence[Surprise], old: MatchState, new: MatchState) -> None:
        super().__init__("surprising", Sentences(tuple(one.message for one in surprises)), new)
        self.surprises = tuple(surprises)
        self.reopens, self.can_stay_finished = reopens(old, new), can_stay_finished(old, new)


def unseen(surprise: Surprise, state: MatchState) -> bool:
    return False


def agreed(
    old: MatchState,
    new: MatchState,
    surprises: Sequence[Surprise],
    is_seen: IsSeen,
    keep_finished: bool,
) -> MatchState:
    """The state to save, once the user has seen every surprise."""
    if not all(is_seen(surprise, new) for surprise in surprises):
        raise Surprising(surprises, old, new)
    return kept_finished(old, new) if keep_finished else new


def reopening(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    if reopens(old, new):
        message = phrase("The match would be in play again, and count only once it is finished.")
        yield _surprise("reopened", message)


def lost_moves(old: Entry, way: Way) -> Iterator[Surprise]:
    if isinstance(old, Log) and old.moves and way is not Way.MOVES:
        message = phrase("Saved from this tab, the manche loses its logged moves.")
        yield _surprise("lost_moves", message)


def lost_manches(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    if old.manches and new.totals is not None:
        message = counted(
            "The totals would replace the {count} manche that was entered.",
            "The totals would replace the {count} manches that were entered.",
            len(old.manches),
        )
        yield Surprise("lost_manches", {"score": old.score_version}, message)


def revival(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    if old.status is Status.ABANDONED and new.status is not Status.ABANDONED:
        yield _surprise("revived", phrase("The match would no longer be abandoned."))


def unlikely_totals(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    if new.totals is None:
        return
    for problem in new.outcome.problems:
        if not problem.is_error and (
            new.totals != old.totals or problem not in old.outcome.problems
        ):
            facts = {"totals": new.totals, "end": str(new.end)}
            yield Surprise("unlikely_totals", facts, problem.message)


def future_date(club: Club, old: MatchState, new: MatchState) -> Iterator[Surprise]:
    if new.played != old.played and (message := future_warning(club, new.played)):
        yield Surprise("future", {"played": str(new.played)}, message)


def new_names(club: Club, names: Sequence[str]) -> Iterator[Surprise]:
    known = dict(club.players.values_list("folded", "name"))
    for name in names:
        if fold(name) in known:
            continue
        if close := lookalike(name, known.values()):
            message = phrase(
                "{name} would be a new player. Did you mean {known}?", name=name, known=close
            )
        else:
            message = phrase("{name} would be a new player.", name=name)
        yield _surprise("new_player", message)


def consequences(old: MatchState, new: MatchState, seats: Sequence[int]) -> list[Surprise]:
    """`seats` holds the new seat of each old one."""
    return [
        *_totals(old, new),
        *_turns(old, new, seats),
        *_status(old, new),
        *_warnings(old, new),
        *unlikely_totals(old, new),
    ]


def _surprise(code: str, message: Phrase) -> Surprise:
    return Surprise(code, message.facts, message)


def _totals(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    before = _points_by_player(old)
    for name, points in _points_by_player(new).items():
        were = before.get(name, points)
        if sum(were) != sum(points):
            facts = {"name": name, "old": sum(were), "new": sum(points)}
            message = phrase("The total of {name} would go from {old} to {new}.", **facts)
            yield _surprise("other_total", message)
        elif were != points:
            message = phrase("{name} would get other points in some manches.", name=name)
            yield _surprise("other_points", message)


def _points_by_player(state: MatchState) -> dict[str, list[int]]:
    rows = [state.totals] if state.totals else [s.points for s in state.outcome.scores if s]
    return {
        name: [points[state.seating.side_of(seat)] for points in rows]
        for seat, name in enumerate(state.names)
    }


def _turns(old: MatchState, new: MatchState, seats: Sequence[int]) -> Iterator[Surprise]:
    """A log names nobody, so its moves go to whoever sits next in turn."""
    players = len(new.sitters)
    same_round = len(seats) == players and all(
        seat == (seats[0] + turn) % players for turn, seat in enumerate(seats)
    )
    if not same_round and any(isinstance(kept.entry, Log) for kept in old.manches):
        message = phrase("The order of play changes, so logged moves would go to other players.")
        yield _surprise("other_turns", message)


def _status(old: MatchState, new: MatchState) -> Iterator[Surprise]:
    yield from reopening(old, new)
    if old.status is not new.status and new.status is Status.FINISHED:
        yield _surprise(
            "finished", phrase("The match would have reached its end, and be finished.")
        )


def _warnings(old: MatchState, new: MatchState) -> list[Surprise]:
    known = {(problem.manche, problem.move, problem.code) for problem in old.outcome.problems}
    return [
        Surprise(
            problem.code, {"manche": problem.manche, "move": problem.move}, with_its_manche(problem)
        )
        for problem in new.outcome.problems
        if problem.manche is not None and (problem.manche, problem.move, problem.code) not in known
    ][:MOST_WARNINGS]
