"""A form of the match page as it comes back to its user."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.play.entry_forms import Values, first
from games.play.sheet_lines import Line
from scoring.problems import Problem

CARRIED = ("instead", "play_on", "rematch", "dated", "keep_finished")


class Clash(NamedTuple):
    """An entry that was overtaken. `theirs` is what took its place; without it, the match ended.

    `reopens` and `can_stay_finished` tell what putting it in that place would do to the match.
    """

    mine: Line | None
    theirs: Line | None
    version: str
    head: str
    reopens: bool = False
    can_stay_finished: bool = False


@dataclass(frozen=True)
class Filled:
    """A form of `moves.ENTRIES` as the user left it, and what stopped it."""

    form: str = ""
    values: Values = field(default_factory=dict)
    problems: Sequence[Problem] = ()
    notice: str = ""
    clash: Clash | None = None
    preview: Line | None = None

    def hidden_fields(self) -> list[tuple[str, str]]:
        fresh = {"csrfmiddlewaretoken", "key", "after", *CARRIED}
        return [(k, v) for k, values in self.values.items() if k not in fresh for v in values]

    def carried(self) -> list[tuple[str, str]]:
        return [(name, value) for name in CARRIED if (value := first(self.values, name))]
