"""Surprises as a page asks about them, and the answers that its form sends back."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from django.http import QueryDict

from games.corrections.surprises import IsSeen, Surprise
from games.display.speech import voice
from games.ledger.state import MatchState


class Said(NamedTuple):
    mark: str
    words: str


class Answers(TypedDict):
    is_seen: IsSeen
    keep_finished: bool


def said(surprises: Iterable[Surprise], state: MatchState | None) -> list[Said]:
    return [Said(one.mark, voice(state).say(one.message)) for one in surprises]


def answers_in(posted: QueryDict) -> Answers:
    seen = posted.getlist("seen")

    def is_seen(surprise: Surprise, state: MatchState) -> bool:
        """The pages of version 1 send back the sentence that they showed, not its mark."""
        return surprise.mark in seen or voice(state).say(surprise.message) in seen

    return Answers(is_seen=is_seen, keep_finished="keep_finished" in posted)
