"""Entering the manche in play: whole, or a move at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.display.speech import read_typed
from games.ledger.loading import Stored, load_fresh
from games.ledger.refusals import Impossible, OutOfDate
from games.ledger.saving import manche_subject, save
from games.ledger.state import KeptManche, MatchState
from games.ledger.writes import Write, once
from games.models import Club, Match, Revision
from games.play import late_saves, lateness, matches
from games.play.dating import Dated
from games.play.endings import kept_finished
from games.play.places import Place, current_place, place_after
from games.play.reach import check_change
from scoring.entries import Entry, Log, Manche, Status
from scoring.phrases import Phrase, phrase


class Typed(NamedTuple):
    """Moves in the record's notation. They are read against the log that they carry on."""

    text: str


class Overtaken(OutOfDate):
    """The match has moved on. `place` is where the write was meant to go, if that still exists."""

    def __init__(self, code: str, message: Phrase, place: Place | None = None) -> None:
        super().__init__(code, message)
        self.place = place


class MatchOver(Overtaken):
    pass


@dataclass(frozen=True, slots=True)
class Choices:
    """What the user has decided about a write that was stopped before.

    `instead` is the version of a manche that the user has seen and wants replaced. `seen` and
    `dated` are as for `matches.rematch`. With `keep_log`, a whole manche goes before the log in
    play instead of finishing it, and one that is `unlogged` was made with no log in sight, so it
    finishes none unasked. `dealer` is the one with whom the phone began a log.
    """

    accept: bool = False
    instead: str = ""
    play_on: bool = False
    rematch: bool = False
    seen: str = ""
    dated: Dated | None = None
    keep_finished: bool = False
    keep_log: bool = False
    unlogged: bool = False
    dealer: int | None = None


@once
def enter(
    club: Club,
    write: Write,
    *,
    match: Match,
    given: Entry | Typed | Callable[[MatchState], Entry | Typed],
    after: str,
    lineup: str,
    choices: Choices | None = None,
) -> Revision:
    """A whole entry also finishes a manche whose log was lost halfway.

    `given` may be a function that reads the input, once the match's state is certain. At an
    evening's table, an entry that comes too late is kept for the secretary instead.
    """
    choices = choices or Choices()
    stored = load_fresh(club, match)
    if lateness.is_late_entry(stored, write, after):
        had = lateness.on_the_phone(stored, after, lineup)
        if had is None:
            raise _follows_undone()
        place = current_place(had.state)
        given = given(had.state) if callable(given) else given
        state = _with_entry(had.state, place, given, write.key, replace(choices, instead=""))
        return late_saves.keep(club, write, stored.match, state, had.kept)
    if choices.instead or choices.play_on:
        check_change(club, write, match)
    if choices.rematch:
        begun = matches.rematch(
            club, write.step("rematch"), match=match, seen=choices.seen, dated=choices.dated
        ).match
        assert begun is not None
        stored, after = load_fresh(club, begun), ""
        if stored.state.manches or stored.state.totals:
            # Another phone's rematch: the user has to see its manches first.
            raise MatchOver("match_over", phrase("This match is already over."))
    place = _free_place(stored, after, lineup, choices)
    given = given(stored.state) if callable(given) else given
    state = _with_entry(stored.state, place, given, write.key, choices)
    if place.index >= stored.state.complete_manches:
        state = replace(state, declared=None, next_dealer=None, hidden=False)
    if choices.keep_finished or choices.play_on:
        state = kept_finished(stored.state, state)
    subject = manche_subject(state, place.index)
    action = Revision.Action.MOVES if isinstance(given, Typed) else Revision.Action.MANCHE
    return save(club, write, stored, state, action, subject=subject, accept=choices.accept)


def manche_at(
    state: MatchState, place: Place, given: Entry | Typed, dealer: int | None = None
) -> Manche:
    """The manche that the input makes at that place. Moves that do not fit are `Impossible`."""
    there = state.manches[place.index : place.index + 1]
    if dealer not in range(state.seating.players) or (place.so_far and place.so_far.table):
        dealer = there[0].dealer if there else state.dealer
    assert dealer is not None
    if not isinstance(given, Typed):
        return Manche(dealer, given)
    read = read_typed(state, dealer, given.text, place.so_far or Log())
    if errors := [problem for problem in read.problems if problem.is_error]:
        raise Impossible(errors, state)
    return Manche(read.dealer, read.log)


def _with_entry(
    state: MatchState, place: Place, given: Entry | Typed, key: str, choices: Choices
) -> MatchState:
    if _goes_before_the_log(state, place, choices):
        place = Place(place.index, None)
    manche = manche_at(state, place, given, choices.dealer)
    if not choices.instead and _rewrites(place.so_far, manche.entry):
        raise Overtaken("other_moves", phrase("This manche already has other moves."), place)
    stop = place.index + (not _goes_before_the_log(state, place, choices))
    there = state.manches[place.index : stop]
    kept = KeptManche(there[0].key if there else key, key, manche.dealer, manche.entry)
    return state.spliced(place.index, stop, kept)


def _follows_undone() -> Overtaken:
    message = phrase("What came before this has been undone. Check it and save it again.")
    return Overtaken("follows_undone", message)


def _free_place(stored: Stored, after: str, lineup: str, choices: Choices) -> Place:
    state = stored.state
    if state.totals is not None:
        message = phrase("This match has been given by its totals, so it takes no manches.")
        raise MatchOver("has_totals", message)
    if lineup != state.lineup:
        raise Overtaken(
            "seats_changed",
            phrase("The seats were changed in the meantime. Check this and save it again."),
        )
    place = place_after(stored, after)
    if place is None or place.index > state.complete_manches:
        raise _follows_undone()
    if place.index < len(state.manches) and choices.instead == state.manche_version(place.index):
        return place
    is_logged = bool(place.so_far and place.so_far.table)
    is_taken = choices.instead or place != current_place(state) or (choices.unlogged and is_logged)
    if is_taken and not _goes_before_the_log(state, place, choices):
        raise Overtaken("manche_taken", phrase("Another phone saved this manche first."), place)
    if (state.hidden or state.status is not Status.PLAYING) and not choices.play_on:
        raise MatchOver("match_over", phrase("This match is already over."))
    return place


def _goes_before_the_log(state: MatchState, place: Place, choices: Choices) -> bool:
    is_at_the_log = state.open_log is not None and place.index == state.complete_manches
    return choices.keep_log and not choices.instead and is_at_the_log


def _rewrites(so_far: Log | None, entry: Entry) -> bool:
    """Whether a log pasted from its start differs from the moves that have been saved."""
    if so_far is None or not so_far.table or not isinstance(entry, Log):
        return False
    return set(entry.table) != set(so_far.table) or entry.moves[: len(so_far.moves)] != so_far.moves
