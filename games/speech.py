"""The voice of the current request's language."""

from django.utils.translation import get_language, trans_real

from games.state import MatchState
from scoring.voice import PICTURE_LETTERS, Voice


def language() -> str:
    code = (get_language() or "en")[:2]
    return code if code in PICTURE_LETTERS else "en"


def voice(state: MatchState | None = None) -> Voice:
    code = language()
    plain = Voice(code, trans_real.translation(code))
    return plain.at_table(state.names, state.seating) if state else plain
