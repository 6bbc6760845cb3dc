"""Starting and ending matches."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from games.ledger.bounds import check_terms
from games.ledger.loading import Stored, load, load_fresh
from games.ledger.naming import player_named
from games.ledger.refusals import Refused
from games.ledger.saving import create, save, store_match
from games.ledger.spellings import sitter_of
from games.ledger.state import MatchState
from games.ledger.stored_json import rules_from_json
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from games.play.dating import Dated, next_date
from games.play.scoreline import next_match
from scoring.entries import Status
from scoring.phrases import phrase
from scoring.rules import End, Rules
from scoring.seating import Seating


@once
def start(
    club: Club,
    write: Write,
    *,
    players: Sequence[str],
    seating: Seating | None = None,
    rules: Rules | None = None,
    end: End | None = None,
    played: datetime | date | None = None,
    title: str = "",
    previous: Match | None = None,
    dated: Dated | None = None,
) -> Revision:
    """A new match, by default now and under the club's rules. It ends the `previous` one."""
    end = end or End.parse(club.end)
    check_terms(club, end=end, played=played, title=title)
    state = MatchState(
        sitters=tuple(sitter_of(player_named(club, name)) for name in players),
        seating=seating or Seating.singles(len(players)),
        rules=rules or rules_from_json(club.rules),
        end=end,
        played=played or next_date(club, previous, dated),
        title=title,
    )
    return _begin(club, write, state, load_fresh(club, previous) if previous else None)


@once
def rematch(
    club: Club, write: Write, *, match: Match, seen: str = "", dated: Dated | None = None
) -> Revision:
    """Ends the match and starts its like. If another phone has done so, it joins that one.

    `seen` is the UUID of a later match that the user knows to be over, and does not mean.
    """
    old, begun = load_fresh(club, match), next_match(match)
    if begun and str(begun.uuid) != seen and load(begun).state.lineup == old.state.lineup:
        return revise(club, write, Revision.Action.JOIN, match=begun)
    state = MatchState(
        sitters=old.state.sitters,
        seating=old.state.seating,
        rules=old.state.rules,
        end=old.state.end,
        played=next_date(club, old.match, dated),
        title=old.state.title,
        next_dealer=old.state.dealer,
    )
    return _begin(club, write, state, old)


@once
def finish(club: Club, write: Write, *, match: Match) -> Revision:
    stored = load_fresh(club, match)
    if not stored.state.complete_manches:
        raise Refused(
            "no_complete_manche",
            phrase("A match needs a complete manche to be finished. You can abandon it."),
        )
    return _change(
        club, write, stored, replace(stored.state, declared=Status.FINISHED), Revision.Action.FINISH
    )


@once
def abandon(club: Club, write: Write, *, match: Match) -> Revision:
    stored = load_fresh(club, match)
    return _change(
        club,
        write,
        stored,
        replace(stored.state, declared=Status.ABANDONED),
        Revision.Action.ABANDON,
    )


@once
def reopen(club: Club, write: Write, *, match: Match) -> Revision:
    """A match that has reached its end stays open until its next manche, then is judged anew."""
    stored = load_fresh(club, match)
    state = replace(stored.state, declared=None)
    if state.status is not Status.PLAYING:
        state = replace(state, declared=Status.PLAYING)
    return _change(club, write, stored, state, Revision.Action.REOPEN)


@once
def set_hidden(club: Club, write: Write, *, match: Match, hidden: bool) -> Revision:
    stored = load_fresh(club, match)
    state = replace(stored.state, hidden=hidden)
    return _change(
        club, write, stored, state, Revision.Action.HIDE if hidden else Revision.Action.UNHIDE
    )


@once
def set_dealer(club: Club, write: Write, *, match: Match, dealer: int) -> Revision:
    """Names who deals the manche in play."""
    stored = load_fresh(club, match)
    state = stored.state
    if dealer not in range(len(state.sitters)):
        raise Refused("unknown_dealer", phrase("Choose one of the players as dealer."))
    if state.open_log is None:
        state = replace(state, next_dealer=dealer)
    else:
        last = len(state.manches) - 1
        state = state.spliced(last, last + 1, state.manches[last]._replace(dealer=dealer))
    return _change(club, write, stored, state, Revision.Action.DEALER)


def _change(
    club: Club, write: Write, stored: Stored, state: MatchState, action: Revision.Action
) -> Revision:
    if state == stored.state:
        # Another phone got there first. The key is spent, but there is nothing to take back.
        return revise(club, write, action, match=stored.match)
    return save(club, write, stored, state, action)


def _begin(club: Club, write: Write, state: MatchState, old: Stored | None) -> Revision:
    subject = {}
    if old and old.state.status is Status.PLAYING:
        if old.state.complete_manches:
            ended, action = replace(old.state, declared=Status.FINISHED), Revision.Action.FINISH
        elif old.state.manches:
            ended, action = replace(old.state, declared=Status.ABANDONED), Revision.Action.ABANDON
        else:
            ended, action = replace(old.state, hidden=True), Revision.Action.HIDE
        subject["ended"] = save(club, write.step("end"), old, ended, action).key
    elif old:
        # The phones that still show the old match learn of the next one by its version.
        store_match(old.match, {"version": old.match.version + 1})
    match = create(club, state, previous=old.match if old else None)
    taken_back = {"header": {"hidden": True}}
    return revise(
        club, write, Revision.Action.START, match=match, subject=subject, before=taken_back
    )
