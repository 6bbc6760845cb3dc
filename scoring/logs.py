"""Move logs: the positions that they pass through, and their problems."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards import Card
from scoring.entries import Log
from scoring.hauls import haul_of
from scoring.misplays import Misplay, move_problem, not_in_pack
from scoring.phrases import counted, phrase
from scoring.play import Play, deal_end
from scoring.problems import Code, Part, Problem, Severity
from scoring.replay import MissedWip, hands, missed_wips
from scoring.rules import Rules
from scoring.scores import Haul
from scoring.seating import HAND, OPENING_CARDS, Seating
from scoring.table import Table

__all__ = [
    "MissedWip",
    "Position",
    "check_log",
    "hands",
    "missed_wips",
    "position_after",
    "positions",
]


@dataclass(frozen=True, slots=True)
class Position:
    """A manche after `played` moves. Once it is complete, the leftovers are in a pile."""

    table: Table
    piles: tuple[tuple[Card, ...], ...]
    wips: tuple[int, ...]
    seen: frozenset[Card]
    played: int
    to_play: int
    deal: int
    last_capture: int | None
    complete: bool


def position_after(log: Log, dealer: int, seating: Seating, rules: Rules) -> Position:
    """The position after the last move that fits. None fits until the opening is right."""
    play = Play(log.table, dealer, seating, rules)
    for _ in play.follow(log):
        pass
    return _position(play)


def positions(log: Log, dealer: int, seating: Seating, rules: Rules) -> tuple[Position, ...]:
    """The opening, then the position after each move that fits."""
    play = Play(log.table, dealer, seating, rules)
    return (_position(play), *(_position(play) for _ in play.follow(log)))


def check_log(
    log: Log, dealer: int, seating: Seating, rules: Rules
) -> tuple[list[Problem], Haul | None]:
    if not log.table and not log.moves:
        empty = phrase("This manche is empty, so it scores nothing yet.")
        return [Problem(Code.UNFINISHED_MANCHE, empty, Severity.WARNING)], None
    play = Play(log.table, dealer, seating, rules)
    if not play.opens(log):
        return [_opening_problem(log.table, seating)], None
    for move in log.moves:
        if error := play.make(move):
            return [*_warnings(play), error], None
    if play.complete:
        return list(_warnings(play)), haul_of(play.piles, play.wips, rules)
    stops = counted(
        "The log stops after {count} move of {moves}, so this manche scores nothing yet.",
        "The log stops after {count} moves of {moves}, so this manche scores nothing yet.",
        len(log.moves),
        moves=seating.moves,
    )
    return [Problem(Code.UNFINISHED_MANCHE, stops, Severity.WARNING), *_warnings(play)], None


def _position(play: Play) -> Position:
    seating, played = play.seating, len(play.moves)
    return Position(
        table=tuple(play.table),
        piles=tuple(map(tuple, play.piles)),
        wips=tuple(play.wips),
        seen=frozenset(seating.pack) - play.unseen,
        played=played,
        to_play=seating.to_play(play.dealer, played),
        deal=min(played // (HAND * seating.players) + 1, seating.deals),
        last_capture=play.last_capture,
        complete=play.complete,
    )


def _opening_problem(cards: tuple[Card, ...], seating: Seating) -> Problem:
    for card in cards:
        if card not in seating.pack:
            return Problem(Code.UNKNOWN_CARD, not_in_pack(card), part=Part.TABLE, cards=(card,))
    if len(cards) != OPENING_CARDS:
        message = phrase("A manche opens with 4 cards on the table, not {count}.", count=len(cards))
        return Problem(Code.BAD_TABLE, message, part=Part.TABLE, cards=cards)
    twice = max(cards, key=cards.count)
    message = phrase("{card} is on the table twice. Name four different cards.", card=twice)
    return Problem(Code.DUPLICATE_CARD, message, part=Part.TABLE, cards=(twice,))


def _warnings(play: Play) -> Iterator[Problem]:
    """At most one for a move: an irregular build is not also called unbacked."""
    unbacked = _unbacked(play) if play.rules.must_hold else {}
    for index, move in enumerate(play.moves):
        if move.irregular:
            code = Code.IRREGULAR_MOVE
            message = phrase(
                "{card} is marked as an irregular move, and stands as it was played.",
                card=move.card,
            )
        elif index in unbacked:
            code = Code.UNBACKED_BUILD
            message = phrase(
                "{card} made a build of {total}, but its builder played no card of that value "
                "later in the deal. Under these rules a builder must hold one.",
                card=move.card,
                total=unbacked[index],
            )
        else:
            continue
        misplay = Misplay(code, message, (move.card, *move.targets), Severity.WARNING)
        yield move_problem(misplay, index, play.dealer, play.seating)


def _unbacked(play: Play) -> dict[int, int]:
    """The total of each build of a complete deal for which its builder held no card."""
    players = play.seating.players
    unbacked = {}
    for index, total in play.totals.items():
        end = deal_end(index, play.seating)
        later = play.moves[index + players : end : players]
        if end <= len(play.moves) and all(move.card.rank != total for move in later):
            unbacked[index] = total
    return unbacked
