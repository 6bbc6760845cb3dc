"""The words with which the browser's twin of `scoring` speaks."""

import json
import re
from pathlib import Path
from typing import Any

from games.display.speech import voice
from scoring.cards import Suit
from scoring.keywords import Keyword
from scoring.rules import Moves
from scoring.voice import PICTURE_LETTERS

# `python -m tools.twin_tables` writes this file.
_ENGLISH = json.loads(Path(__file__).with_name("twin_sentences.json").read_text("utf-8"))


def twin_words() -> dict[str, Any]:
    """The `words` of `scoring/voice.js`, in the active language. The caller may add to them."""
    speaker = voice()
    catalogue = speaker.catalogue
    return {
        "language": speaker.language,
        "letters": PICTURE_LETTERS[speaker.language],
        "suits": {suit.value: speaker.say(suit) for suit in Suit},
        "keywords": {word: speaker.say(Keyword(word)) for word in map(str, ("moves", *Moves))},
        "sentences": {
            key: braced(catalogue.gettext(text))
            if isinstance(text, str)
            else [braced(catalogue.ngettext(text[0], text[1], count)) for count in (1, 2)]
            for key, text in _ENGLISH.items()
        },
    }


def braced(text: str) -> str:
    """With the gaps of Django's own sentences written as those of a phrase."""
    return re.sub(r"%\((\w+)\)[sd]", r"{\1}", text)
