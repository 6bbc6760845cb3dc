"""Speaking and reading in the current request's language."""

from django.utils.translation import get_language, trans_real

from games.ledger.state import MatchState
from scoring.entries import Log
from scoring.notation import ReadLog, read_moves
from scoring.voice import PICTURE_LETTERS, Voice


def language() -> str:
    code = (get_language() or "en")[:2]
    return code if code in PICTURE_LETTERS else "en"


def voice(state: MatchState | None = None) -> Voice:
    code = language()
    plain = Voice(code, trans_real.translation(code))
    return plain.at_table(state.names, state.seating) if state else plain


def read_typed(state: MatchState, dealer: int, text: str, so_far: Log) -> ReadLog:
    """Moves typed at that match's table. The language settles letters that read in two ways."""
    return read_moves(
        text,
        players=state.names,
        seating=state.seating,
        rules=state.rules,
        dealer=dealer,
        so_far=so_far,
        language=language(),
    )
