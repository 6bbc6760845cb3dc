"""A form of the match page as it comes back to its user, and why it does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.display.speech import reason_for
from games.ledger.loading import Stored
from games.ledger.refusals import Impossible, KeyReused, Refused
from games.ledger.state import MatchState
from games.play.endings import can_stay_finished, reopens
from games.play.entering import MatchOver, Overtaken, manche_at
from games.play.entry_forms import Values, first
from games.play.move_forms import ENTRIES, read_given
from games.play.places import Place, current_place, place_after
from games.play.sheet_lines import LAST_MOVES, Line, line_for
from scoring.entries import Log
from scoring.problems import Problem

CARRIED = ("instead", "play_on", "rematch", "dated", "keep_finished", "keep_log")


class Clash(NamedTuple):
    """An entry that was overtaken. `theirs` is what took its place; without it, the match ended.

    The rest tells what putting it in that place would do: `agreed` logged moves would stay, and
    `cut` would go.
    """

    mine: Line | None
    theirs: Line | None = None
    agreed: int = 0
    cut: int = 0
    reopens: bool = False
    can_stay_finished: bool = False


@dataclass(frozen=True)
class Filled:
    """A form of `move_forms.ENTRIES` as the user left it, and what stopped it."""

    form: str = ""
    values: Values = field(default_factory=dict)
    problems: Sequence[Problem] = ()
    notice: str = ""
    clash: Clash | None = None
    preview: Line | None = None

    def hidden_fields(self) -> list[tuple[str, str]]:
        fresh = {"csrfmiddlewaretoken", "key", "after", *CARRIED}
        return [(k, v) for k, values in self.values.items() if k not in fresh for v in values]

    def carried(self) -> list[tuple[str, str]]:
        return [(name, value) for name in CARRIED if (value := first(self.values, name))]


def checked(state: MatchState, form: str, values: Values) -> Filled:
    try:
        line = _line(state, current_place(state), form, values)
    except Impossible as refusal:
        return Filled(form, values, refusal.problems)
    return Filled(form, values, line.problems, preview=line)


def refused(stored: Stored, form: str, values: Values, refusal: Refused) -> Filled:
    state, notice = stored.state, reason_for(refusal)
    if form not in ENTRIES:
        return Filled(notice=notice)
    if isinstance(refusal, Impossible):
        return Filled(form, values, refusal.problems)
    place = refusal.place if isinstance(refusal, Overtaken) else None
    if isinstance(refusal, KeyReused):
        place = place_after(stored, first(values, "after"))
    if place and place.index < len(state.manches):
        clash = _clash(state, place, _line_if_possible(state, place, form, values))
        return Filled(form, values, notice=notice, clash=clash)
    if isinstance(refusal, MatchOver):
        mine = _line_if_possible(state, current_place(state), form, values)
        return Filled(form, values, notice=notice, clash=Clash(mine))
    stale = ("after", "instead", "play_on")
    return Filled(form, {k: v for k, v in values.items() if k not in stale}, notice=notice)


def _clash(state: MatchState, place: Place, mine: Line | None) -> Clash:
    index, kept = place.index, state.manches[place.index]
    theirs = line_for(state, index, kept.manche)
    replaced = (
        state.spliced(index, index + 1, kept._replace(entry=mine.manche.entry)) if mine else state
    )
    logged = kept.entry.moves if isinstance(kept.entry, Log) else ()
    own = mine.manche.entry if mine else place.so_far
    agreed = len(place.so_far.moves) if place.so_far and isinstance(own, Log) else 0
    if mine and isinstance(own, Log):
        mine = mine._replace(moves=own.moves[agreed : agreed + LAST_MOVES])
    return Clash(
        mine=mine,
        theirs=theirs._replace(moves=logged[agreed : agreed + LAST_MOVES]),
        agreed=agreed,
        cut=len(logged[agreed:]),
        reopens=reopens(state, replaced),
        can_stay_finished=can_stay_finished(state, replaced),
    )


def _line(state: MatchState, place: Place, form: str, values: Values) -> Line:
    return line_for(state, place.index, manche_at(state, place, read_given(form, values, state)))


def _line_if_possible(state: MatchState, place: Place, form: str, values: Values) -> Line | None:
    try:
        return _line(state, place, form, values)
    except Impossible:
        return None
