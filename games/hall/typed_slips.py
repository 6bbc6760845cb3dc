"""The slips of a posted form, as they were typed."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from games.display.sides import sides_of
from games.hall.slips import Slip
from games.ledger.state import MatchState
from scoring import limits
from scoring.totals import total_in

TAKE, LEAVE = "take:", "leave:"

_BOX = re.compile(r"total-([0-9]{1,3})-([0-5])")


class Seen(NamedTuple):
    """A table as its form showed it: two versions, the sides' names, and what was in the boxes."""

    lineup: str = ""
    score: str = ""
    names: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()

    @classmethod
    def of(cls, state: MatchState) -> Self:
        names = tuple(side.name for side in sides_of(state))
        texts = tuple(map(str, state.totals)) if state.totals else ("",) * len(names)
        return cls(state.lineup, state.score_version, names, texts)

    @classmethod
    def read(cls, field: str) -> Self:
        """Whatever cannot be read has seen nothing, so its slip is asked about."""
        with suppress(ValueError, RecursionError):
            match json.loads(field):
                case [str(lineup), str(score), [*names], [*texts]] if all(
                    isinstance(text, str) and not re.search("[\ud800-\udfff]", text)
                    for text in (*names, *texts)
                ):
                    return cls(lineup, score, tuple(names), tuple(texts))
        return cls()

    @property
    def field(self) -> str:
        return json.dumps(self)


class Typed(NamedTuple):
    """One table's boxes. `answer` is `TAKE` or `LEAVE`, and the mark of what was asked."""

    texts: tuple[str, ...]
    seen: Seen
    answer: str

    @property
    def errors(self) -> list[str]:
        return [_error(text) if any(self.texts) else "" for text in self.texts]

    @property
    def slip(self) -> Slip | None:
        totals = tuple(total for total in map(total_in, self.texts) if total is not None)
        if any(self.texts) and len(totals) < len(self.texts):
            return None
        taken = self.answer.removeprefix(TAKE) if self.answer.startswith(TAKE) else ""
        return Slip(totals, self.seen.lineup, self.seen.score, taken)


def typed_slips(posted: Mapping[str, object]) -> dict[int, Typed]:
    """By table. One that is as the form showed it is left out."""
    boxes: dict[int, dict[int, str]] = defaultdict(dict)
    for name in posted:
        if box := _BOX.fullmatch(name):
            boxes[int(box[1])][int(box[2])] = str(posted[name]).strip()
    typed = {}
    for table, sides in sorted(boxes.items()):
        texts = tuple(sides.get(side, "") for side in range(max(sides) + 1))
        seen = Seen.read(str(posted.get(f"seen-{table}", "")))
        if any(texts + seen.texts) and texts != seen.texts:
            typed[table] = Typed(texts, seen, str(posted.get(f"answer-{table}", "")))
    return typed


def _error(text: str) -> str:
    if not text:
        return _("This total is missing. Type 0 for no points, or empty the table’s other boxes.")
    if total_in(text) is None:
        return _("A total is a whole number from 0 to %(most)d.") % {"most": limits.TOTAL}
    return ""
