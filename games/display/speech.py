"""Speaking and reading in the current request's language."""

import gettext
from datetime import date
from functools import cache
from pathlib import Path

from django.utils.translation import get_language

from games.display.wording import played_in_words
from games.ledger.refusals import Refused
from games.ledger.state import MatchState
from scoring.entries import Log
from scoring.notation import ReadLog, read_moves
from scoring.voice import PICTURE_LETTERS, Voice

CATALOGUES = Path(__file__).resolve().parent.parent / "locale"


class _VoiceWithDates(Voice):
    def say(self, fact: object) -> str:
        return played_in_words(fact) if isinstance(fact, date) else super().say(fact)


def language() -> str:
    code = (get_language() or "en")[:2]
    return code if code in PICTURE_LETTERS else "en"


def voice(state: MatchState | None = None) -> Voice:
    plain = _voice_of(language())
    return plain.at_table(state.names, state.seating) if state else plain


@cache
def _voice_of(code: str) -> Voice:
    return _VoiceWithDates(code, gettext.translation("django", CATALOGUES, [code], fallback=True))


def reason_for(refusal: Refused) -> str:
    return voice(refusal.state).say(refusal.message)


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
