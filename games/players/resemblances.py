"""A new name that looks like a known one is seated at once, and asked about afterwards."""

from collections.abc import Sequence

from games.access import Need, Visit
from games.ledger.doubts import end_doubts
from games.ledger.refusals import OutOfDate
from games.ledger.spellings import players_of, sitter_of
from games.ledger.writes import Write, once, revise
from games.models import Club, Player, Revision
from games.players.listing import unlisted_players
from games.players.lookalikes import lookalike
from games.players.merging import merge
from scoring.phrases import phrase

MOST_ASKED_AT_ONCE = 6


def note_lookalikes(club: Club, *, new: Sequence[Player], seated: Sequence[Player]) -> None:
    """Call it in the transaction that seated the `new` players, before any page has shown them."""
    if not new:
        return
    players, unlisted = players_of(club), unlisted_players(club)
    at_table = {sitter_of(players[player.pk]).player for player in (*new, *seated)}
    known = {
        spelling.name: holder
        for spelling in players.values()
        if spelling.pk not in unlisted and (holder := sitter_of(spelling).player) not in at_table
    }
    for player in new:
        if close := lookalike(player.name, known):
            player.resembles = known[close]
            player.save(update_fields=["resembles"])


def latest_doubted(club: Club) -> list[Player]:
    doubted = club.players.filter(resembles__isnull=False).select_related("resembles")
    return list(doubted.order_by("-pk")[:MOST_ASKED_AT_ONCE])


def may_answer(visit: Visit, player: Player) -> bool:
    """Yes changes every match in which the player sits, so a link must still reach them all."""
    if player.resembles_id is None or not visit.may_record:
        return False
    if visit.is_member:
        return True
    sat_in = visit.club.matches.filter(seats__player=player)
    return all(visit.may(Need.RECORD, match) for match in sat_in)


@once
def settle(club: Club, write: Write, *, player: Player, known: Player, same: bool) -> Revision:
    """Answers the question. Once it is over, only an answer that is already true succeeds."""
    player, known = club.players.get(pk=player.pk), club.players.get(pk=known.pk)
    if player.resembles_id != known.pk:
        if same != (sitter_of(player).player == sitter_of(known).player):
            message = phrase(
                "The question about {name} was settled otherwise in the meantime. "
                "The club’s owner can still merge or part players.",
                name=player.name,
            )
            raise OutOfDate("settled_otherwise", message)
    elif same:
        merge(club, write.step("merge"), spelling=player, into=known)
    else:
        end_doubts([player.pk])
    subject = {"player": player.pk, "known": known.pk, "same": same}
    return revise(club, write, Revision.Action.RESEMBLANCE, subject=subject)
