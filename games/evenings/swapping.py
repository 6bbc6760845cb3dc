"""Two players trade places in a round. Whatever has been entered stays with the seat."""

from dataclasses import replace

from games.evenings.writes import change_tables, done, round_seen, running
from games.ledger.evening_state import Drawn, EveningState
from games.ledger.loading import load
from games.ledger.refusals import Refused
from games.ledger.state import Sitter
from games.ledger.writes import Write, once
from games.models import Club, Evening, Match, Revision, Round
from scoring.phrases import phrase


class ScoresMove(Refused):
    """The swap gives scores to someone else, and the user has not been told."""


@once
def swap(
    club: Club,
    write: Write,
    *,
    evening: Evening,
    round_pk: int,
    one: int,
    other: int,
    scores_too: bool = False,
) -> Revision:
    """Either may be sitting out, or have come too late for the draw. A fixed pair moves as one."""
    state = running(club, evening)
    drawn = round_seen(state, round_pk)
    trades = _trades(state, one, other)
    tables = {t.match: t for player in trades if (t := drawn.table_of(player))}
    if not tables:
        raise Refused("nobody_seated", phrase("Neither of the two has a seat in this round."))
    if any(table.result.leavers for table in tables.values()):
        message = phrase(
            "Someone has left that table. A stand-in is seated in the match’s own details."
        )
        raise Refused("has_leaver", message)
    if not scores_too and any(table.entered for table in tables.values()):
        message = phrase("Scores have been entered there. They would stay with the seats.")
        raise ScoresMove("scores_move", message)

    players = club.players.in_bulk(trades)
    sitters = {
        old: Sitter(state.people[new].entered_as, players[new]) for old, new in trades.items()
    }
    changes = []
    for stored in map(load, Match.objects.filter(pk__in=tables)):
        seated = tuple(sitters.get(sitter.player.pk, sitter) for sitter in stored.state.sitters)
        changes.append((stored, replace(stored.state, sitters=seated), Revision.Action.DETAILS))
    change_tables(club, write, state.evening, "swap", changes)
    _store_out(state, drawn, trades)
    return done(club, write, state.evening, "swap")


def _trades(state: EveningState, one: int, other: int) -> dict[int, int]:
    pair_of = {player: pair for pair in state.pairs for player in pair}
    ones, others = pair_of.get(one, (one,)), pair_of.get(other, (other,))
    if ones == others or not {person.pk for person in state.came}.issuperset((one, other)):
        raise Refused("not_two", phrase("Choose two different players of this evening."))
    if len(ones) != len(others):
        raise Refused("pair_and_one", phrase("A pair can only trade places with another pair."))
    return dict(zip((*ones, *others), (*others, *ones), strict=True))


def _store_out(state: EveningState, drawn: Drawn, trades: dict[int, int]) -> None:
    out = [state.people[trades.get(player, player)].entered_as for player in drawn.out]
    Round.objects.filter(pk=drawn.pk).update(out=out)
