"""Asking `scoring.draw` for a stored evening's next round."""

import secrets
from collections.abc import Sequence
from itertools import chain

from games.ledger.evening_state import Drawn, EveningState, Table
from games.ledger.refusals import Refused
from scoring import draw


def plan_rounds(state: EveningState, *, seed: int | None = None) -> Sequence[draw.Round]:
    """The next round, and after a mixed draw those that it foresees."""
    evening, asked = state.evening, _as_asked(state)
    seed = secrets.randbits(32) if seed is None else seed
    try:
        if evening.by_standing and state.rounds:
            ranks = {player: place.rank for place in state.standing for player in place.players}
            return [draw.draw_by_standing(asked, ranks=ranks, seed=seed)]
        rounds = 1 if evening.by_standing else evening.planned_rounds - len(state.rounds)
        planned = [
            draw.Round(tuple(map(tuple, tables)), partners=asked.has_partners)
            for tables in evening.plan
        ]
        return draw.draw_mixed(asked, rounds=rounds, seed=seed, planned=planned[:rounds])
    except draw.CannotDraw as refusal:
        raise Refused(refusal.cause, refusal.reason) from None


def _as_asked(state: EveningState) -> draw.Evening:
    evening, sides = state.evening, draw.Sides(state.evening.sides)
    return draw.Evening(
        players=tuple(person.pk for person in state.present),
        table=evening.table_size,
        sides=sides,
        sit_out=evening.sit_out,
        pairs=state.pairs,
        staying=frozenset(person.pk for person in state.present if person.stays),
        played=tuple(_as_played(drawn, sides is not draw.Sides.ALONE) for drawn in state.rounds),
    )


def _as_played(drawn: Drawn, partners: bool) -> draw.Round:
    tables = tuple(_lineup(table) for table in drawn.tables if not table.result.hidden)
    return draw.Round(tables, drawn.out, partners)


def _lineup(table: Table) -> tuple[int, ...]:
    """Partners opposite each other, and a leaver in the seat of their stand-in."""
    result = table.result
    in_pairs = len(result.sides[0]) == 2
    seats = chain(*zip(*result.sides, strict=True)) if in_pairs else table.seats
    gone = [player for player in sorted(result.leavers) if player not in table.seats]
    return tuple(
        gone.pop() if player in result.stand_ins else player
        for player in seats
        if gone or player not in result.stand_ins
    )
