"""What a change to a match's details would do, beyond what was typed."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.display.speech import voice
from games.ledger.state import MatchState
from games.models import Club
from games.players.lookalikes import lookalike
from scoring.entries import Log, Status
from scoring.names import fold

MOST_WARNINGS = 3


def new_names(club: Club, names: Sequence[str]) -> list[str]:
    known = dict(club.players.values_list("folded", "name"))
    return [
        _("%(name)s would be a new player. Did you mean %(known)s?")
        % {"name": name, "known": close}
        if (close := lookalike(name, known.values()))
        else _("%(name)s would be a new player.") % {"name": name}
        for name in names
        if fold(name) not in known
    ]


def consequences(old: MatchState, new: MatchState, seats: Sequence[int]) -> list[str]:
    """`seats` holds the new seat of each old one."""
    return [*_totals(old, new), *_turns(old, new, seats), *_status(old, new), *_warnings(old, new)]


def _totals(old: MatchState, new: MatchState) -> list[str]:
    before = _points_by_player(old)
    notes = []
    for name, points in _points_by_player(new).items():
        were = before.get(name, points)
        if sum(were) != sum(points):
            facts = {"name": name, "old": sum(were), "new": sum(points)}
            notes.append(_("The total of %(name)s would go from %(old)d to %(new)d.") % facts)
        elif were != points:
            notes.append(_("%(name)s would get other points in some manches.") % {"name": name})
    return notes


def _points_by_player(state: MatchState) -> dict[str, list[int]]:
    scores = [score for score in state.outcome.scores if score]
    return {
        name: [score.points[state.seating.side_of(seat)] for score in scores]
        for seat, name in enumerate(state.names)
    }


def _turns(old: MatchState, new: MatchState, seats: Sequence[int]) -> list[str]:
    """A log names nobody, so its moves go to whoever sits next in turn."""
    players = len(new.sitters)
    same_round = len(seats) == players and all(
        seat == (seats[0] + turn) % players for turn, seat in enumerate(seats)
    )
    if same_round or not any(isinstance(kept.entry, Log) for kept in old.manches):
        return []
    return [_("The order of play changes, so logged moves would go to other players.")]


def _status(old: MatchState, new: MatchState) -> list[str]:
    if old.status is new.status:
        return []
    if new.status is Status.PLAYING:
        return [_("The match would be in play again, and count only once it is finished.")]
    return [_("The match would have reached its end, and be finished.")]


def _warnings(old: MatchState, new: MatchState) -> list[str]:
    known = {(problem.manche, problem.move, problem.code) for problem in old.outcome.problems}
    return [
        _("Manche %(number)d: %(problem)s")
        % {"number": problem.manche + 1, "problem": voice(new).say(problem.message)}
        for problem in new.outcome.problems
        if problem.manche is not None and (problem.manche, problem.move, problem.code) not in known
    ][:MOST_WARNINGS]
