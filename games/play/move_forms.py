"""A tapped or typed move as a line of the record's notation, so that both pass one reader."""

from games.ledger.state import MatchState
from games.play.entering import Typed
from games.play.entry_forms import Values, first, read_cards, read_entry, unreadable
from scoring.entries import Entry, Way
from scoring.phrases import phrase

ENTRIES = {"opening": Way.MOVES, "tapped": Way.MOVES, "typed": Way.MOVES} | {
    str(way): way for way in (Way.COUNT, Way.PILES, Way.POINTS)
}
"""The forms of the match page that enter something, with the way that each belongs to."""

TRAIL = "trail"


def read_given(form: str, values: Values, state: MatchState) -> Entry | Typed:
    if form == "typed":
        if not first(values, "text"):
            raise unreadable(phrase("Type a move, or paste a whole log."))
        return Typed(values["text"][0])
    if form == "opening":
        return Typed(f"table: {_line(values, 'table')}")
    if form == "tapped":
        return Typed(_tapped(values))
    return read_entry(ENTRIES[form], values, state)


def _tapped(values: Values) -> str:
    """`play` is a listed move without its card, or a bare `x` or `+` for the tapped targets."""
    card, play = _line(values, "card"), first(values, "play")
    if not card:
        raise unreadable(phrase("Tap the card that was played."))
    if not play:
        raise unreadable(phrase("Now choose one of its moves."))
    if play == TRAIL:
        return card
    if play not in ("x", "+", "x!", "+!"):
        return f"{card} {play}"
    total = first(values, "total")
    announced = f"= {total}" if total and play[0] == "+" else ""
    return f"{card} {play[0]} {_line(values, 'targets')} {announced} {play[1:]}"


def _line(values: Values, name: str) -> str:
    return " ".join(map(str, read_cards(values.get(name, ()))))
