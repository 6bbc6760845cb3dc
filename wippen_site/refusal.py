"""Why the command cannot go on."""

from scoring.phrases import Phrase
from wippen_site.language import terminal_voice


class Refusal(Exception):
    """Shown as one line in the terminal's language. Works before Django is set up."""

    def __init__(self, reason: Phrase | str, *, status: int = 1) -> None:
        super().__init__(terminal_voice().say(reason))
        self.status = status
