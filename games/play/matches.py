"""Starting and ending matches."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from uuid import UUID

from django.db.models import Q

from games.ledger.bounds import check_terms
from games.ledger.loading import Stored, load_fresh
from games.ledger.naming import player_named
from games.ledger.refusals import Refused
from games.ledger.saving import save
from games.ledger.spellings import sitter_of
from games.ledger.state import MatchState
from games.ledger.stored_json import rules_from_json
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from games.play import late_saves
from games.play.dating import Dated, next_date
from games.play.following import begin, begun_first, join
from games.play.lateness import is_late_declaration, with_dealer
from games.play.reach import (
    BeyondTheLink,
    check_change,
    check_overruling,
    check_reopening,
    may_change,
)
from games.players.resemblances import note_lookalikes
from scoring.entries import Status
from scoring.names import fold, tidy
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
    dealer: int | None = None,
    seen: str = "",
    uuid: UUID | None = None,
    seen_over: bool = False,
) -> Revision:
    """A new match, by default now and under the club's rules. It ends the `previous` one, or joins
    the same match as another phone has begun after that.

    A phone that gives the `uuid` has not asked about look-alike names, so those are noted.
    """
    end = end or End.parse(club.end)
    check_terms(club, end=end, played=played, title=title)
    named = Q(folded__in=[fold(tidy(name)) for name in players]) | Q(namesake=True)
    known = set(club.players.filter(named).values_list("pk", flat=True))
    state = MatchState(
        sitters=tuple(sitter_of(player_named(club, name)) for name in players),
        seating=seating or Seating.singles(len(players)),
        rules=rules or rules_from_json(club.rules),
        end=end,
        played=played or next_date(club, previous, dated, write.made),
        title=title,
        next_dealer=dealer if dealer in range(len(players)) else None,
    )
    old = _to_follow(club, previous) if previous else None
    rival = begun_first(write, old, seen) if old else None
    # Only a save that has waited can mean a match that is over by now.
    if rival and (write.made or rival.state.status is Status.PLAYING):
        alike = state if played else replace(state, played=rival.state.played)
        if alike.details_version == rival.state.details_version:
            return join(club, write, rival)
    revision = begin(club, write, state, old=old, rival=rival, uuid=uuid, seen_over=seen_over)
    if uuid:
        new = [sitter.player for sitter in state.sitters if sitter.entered_as not in known]
        note_lookalikes(club, new=new, seated=[sitter.player for sitter in state.sitters])
    return revision


@once
def rematch(
    club: Club,
    write: Write,
    *,
    match: Match,
    seen: str = "",
    dated: Dated | None = None,
    uuid: UUID | None = None,
    seen_over: bool = False,
) -> Revision:
    """Ends the match and starts its like. If another phone has done so, it joins that one.

    `seen` is the UUID of a later match that the user knows to be over, and does not mean.
    """
    old = _to_follow(club, match)
    rival = begun_first(write, old, seen)
    if rival and rival.state.lineup == old.state.lineup:
        return join(club, write, rival)
    state = MatchState(
        sitters=old.state.sitters,
        seating=old.state.seating,
        rules=old.state.rules,
        end=old.state.end,
        played=next_date(club, old.match, dated, write.made),
        title=old.state.title,
        next_dealer=old.state.dealer,
    )
    return begin(club, write, state, old=old, rival=rival, uuid=uuid, seen_over=seen_over)


@once
def finish(club: Club, write: Write, *, match: Match) -> Revision:
    stored = load_fresh(club, match)
    if is_late_declaration(stored, write):
        return late_saves.note(club, write, stored.match, finished=True)
    if stored.state.totals is not None:
        return _change(club, write, stored, stored.state, Revision.Action.FINISH)
    if not stored.state.complete_manches:
        raise Refused(
            "no_complete_manche",
            phrase("A match needs a complete manche to be finished. You can abandon it."),
        )
    return _end(club, write, stored, Status.FINISHED, Revision.Action.FINISH)


@once
def abandon(club: Club, write: Write, *, match: Match) -> Revision:
    check_overruling(write, match)
    return _end(club, write, load_fresh(club, match), Status.ABANDONED, Revision.Action.ABANDON)


@once
def reopen(club: Club, write: Write, *, match: Match) -> Revision:
    """A match that has reached its end stays open until its next manche, then is judged anew."""
    check_change(club, write, match)
    stored = load_fresh(club, match)
    check_reopening(write, stored.match)
    if stored.state.totals is not None:
        message = phrase("A match that is given by its totals cannot be in play any more.")
        raise Refused("has_totals", message)
    state = replace(stored.state, declared=None)
    if state.status is not Status.PLAYING:
        state = replace(state, declared=Status.PLAYING)
    return _change(club, write, stored, state, Revision.Action.REOPEN)


@once
def set_hidden(club: Club, write: Write, *, match: Match, hidden: bool) -> Revision:
    check_overruling(write, match)
    check_change(club, write, match)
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
    if is_late_declaration(stored, write):
        return late_saves.note(club, write, stored.match, dealer=dealer)
    if state.status is not Status.PLAYING or (state.open_log and state.open_log.moves):
        check_change(club, write, match)
    return _change(club, write, stored, with_dealer(state, dealer), Revision.Action.DEALER)


def _to_follow(club: Club, match: Match) -> Stored:
    stored = load_fresh(club, match)
    if stored.match.evening_id:
        message = phrase("This match is a table of an evening, where the draw decides the next.")
        raise Refused("at_an_evening", message)
    return stored


def _end(
    club: Club, write: Write, stored: Stored, status: Status, action: Revision.Action
) -> Revision:
    state = stored.state
    if state.status is Status.PLAYING or may_change(club, write, stored.match):
        state = replace(state, declared=status)
    elif state.status is not status:
        raise BeyondTheLink
    return _change(club, write, stored, state, action)


def _change(
    club: Club, write: Write, stored: Stored, state: MatchState, action: Revision.Action
) -> Revision:
    if state == stored.state:
        # Another phone got there first. The key is spent, but there is nothing to take back.
        return revise(club, write, action, match=stored.match)
    return save(club, write, stored, state, action)
