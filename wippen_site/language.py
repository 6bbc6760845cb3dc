"""The language of the terminal, found without Django."""

import gettext
import os
import re
from pathlib import Path

from scoring.voice import PICTURE_LETTERS, Voice

CATALOGUES = Path(__file__).resolve().parent.parent / "games" / "locale"


def terminal_language() -> str:
    """The first language that we speak among those that the locale's variables ask for."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        asked = [re.split(r"[-_.@]", name)[0] for name in os.getenv(variable, "").split(":")]
        for language in asked:
            if language.lower() in PICTURE_LETTERS:
                return language.lower()
        if any(asked) and variable != "LANGUAGE":
            break
    return "en"


def terminal_voice() -> Voice:
    language = terminal_language()
    return Voice(language, gettext.translation("django", CATALOGUES, [language], fallback=True))
