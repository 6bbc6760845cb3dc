"""Writes the tables and gathers the sentences that the browser's twin of `scoring` uses.

A script names a sentence of the Python source by a few of its words, as in
`phrase("never-split")`, or by all of them, as in `phrase("=most-cards")`. A key with a `{gap}` is
its own text in any language.
"""

import json
import os
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import django

from games.ledger import stored_json
from scoring import cards, hauls, legal, limits, piles, points, refusals, seating, table
from scoring.names import ACCENTS_FOR_APOSTROPHES, DIRECTIONS, fold
from scoring.rules import CLASSIC, PRESETS, SETTINGS, Ties
from tools.sentences import Sentence, sentences_in

ROOT = Path(__file__).resolve().parent.parent
TWIN = ROOT / "games" / "static" / "games" / "js" / "scoring"
TABLES = TWIN / "tables.js"
SENTENCES = ROOT / "games" / "play" / "twin_sentences.json"

# The folders whose sentences the scripts of each folder may name.
_OF_THE_SITE = ("scoring", "games/play", "games/display", "games/ledger")
_SOURCES = {"scoring": ("scoring",), "model": _OF_THE_SITE, "screen": _OF_THE_SITE}
_LIMITS = ("NAME", "TITLE", "MANCHES", "POINTS", "END_TARGET", "FIRST_YEAR", "LAST_YEAR")
_TYPES = {
    "SUITS": "Record<string, {name: string, symbol: string}>",
    "TWOS": "Record<string, string>",
    "PRESETS": 'Record<string, import("./types.js").Rules>',
    "SETTINGS": "Record<string, string[]>",
    "MAJORITY_POINTS": "Record<string, number[]>",
    "PLAIN_LETTERS": "Record<string, string>",
}
_CALL = re.compile(r'\b(phrase|counted)\(\s*(?:"([^"]+)")?')


def tables_script() -> str:
    lines = ["// Written by `python -m tools.twin_tables`."]
    for name, value in _tables().items():
        if name in _TYPES:
            lines.append(f"/** @type {{{_TYPES[name]}}} */")
        lines += textwrap.wrap(
            f"export const {name} = {_script(value)};",
            100,
            subsequent_indent="  ",
            break_on_hyphens=False,
            break_long_words=False,
        )
    return "\n".join(lines) + "\n"


def sentences_json() -> str:
    everything = list(sentences_in(ROOT))
    gathered: dict[str, str | list[str]] = {}
    for folder, sources in _SOURCES.items():
        known = [one for one in everything if Path(one.file).parent.as_posix() in sources]
        scripts = "".join(file.read_text("utf-8") for file in (TWIN.parent / folder).glob("*.js"))
        for key, text in gather(scripts, known).items():
            if gathered.setdefault(key, text) != text:
                raise ValueError(f"{key!r} names one sentence in {folder}, and another elsewhere.")
    return json.dumps(gathered, ensure_ascii=False, indent=2, sort_keys=True) + "\n"


def gather(script: str, known: Sequence[Sentence]) -> dict[str, str | list[str]]:
    """The English of each key in the script. A key must pick out exactly one known sentence."""
    gathered: dict[str, str | list[str]] = {}
    for function, key in _CALL.findall(script):
        if not key:
            raise ValueError(f"The key in a call of {function}() is no literal.")
        if "{" in key:
            continue
        found = {
            (sentence.text, sentence.plural)
            for sentence in known
            if bool(sentence.plural) == (function == "counted") and _names(key, sentence.text)
        }
        if len(found) != 1:
            raise ValueError(f"{function}({key!r}) names {len(found)} sentences: {sorted(found)}")
        [(text, plural)] = found
        gathered[key] = [text, plural] if plural else text
    return gathered


def _names(key: str, text: str) -> bool:
    words = "-".join(re.findall(r"\w+", re.sub(r"\)[sd]", "", text).lower()))
    return key == f"={words}" or f"-{key}-" in f"-{words}-"


def _tables() -> dict[str, object]:
    # That module imports models, which must wait for Django's set-up.
    from games.display.sides import SHORT, SHORTEN_FROM

    players = range(seating.MIN_PLAYERS, seating.MAX_PLAYERS + 1)
    folded = dict(_folded_letters())
    return {
        "RANKS": cards.RANK_LETTERS,
        "JACK": cards.JACK,
        "PICTURES": sorted({card.rank for card in cards.FULL_PACK if card.is_picture}),
        "SUITS": {
            ace.code[-1]: {"name": ace.suit, "symbol": ace.suit.symbol} for ace in cards.ACES
        },
        "FULL_PACK": [card.code for card in cards.FULL_PACK],
        "SHORT_PACK": [card.code for card in cards.SHORT_PACK],
        "SHORT_PACK_FOR": [n for n in players if cards.pack_for(n) == cards.SHORT_PACK],
        "TEN": cards.TEN_OF_DIAMONDS.code,
        "TWOS": {suit: CLASSIC.changed({"suit": suit}).two.code for suit in SETTINGS["suit"]},
        "ACES": [card.code for card in cards.ACES],
        "TEN_POINTS": hauls.TEN_POINTS,
        "MAJORITY_POINTS": {
            ties: [hauls.majority_points(sharing, ties) for sharing in (1, *players)]
            for ties in Ties
        },
        "FEWEST_LIKELY": points.FEWEST_LIKELY,
        "MOST_LIKELY": points.MOST_LIKELY,
        "MIN_PLAYERS": seating.MIN_PLAYERS,
        "MAX_PLAYERS": seating.MAX_PLAYERS,
        "HAND": seating.HAND,
        "OPENING_CARDS": seating.OPENING_CARDS,
        "HIGHEST_TOTAL": table.HIGHEST_TOTAL,
        "TOTALS": list(table.TOTALS),
        "PRESETS": {name: stored_json.rules_to_json(rules) for name, rules in PRESETS.items()},
        "SETTINGS": {name: list(words) for name, words in SETTINGS.items()},
        "LIMITS": {name: getattr(limits, name) for name in _LIMITS},
        "ENTRY_VERSION": stored_json.VERSION,
        "SORTED_CAPTURES": legal._SORTED_CAPTURES,
        "SUGGESTIONS": refusals._SUGGESTIONS,
        "MOST_NAMED": piles._MOST_NAMED,
        "SHORT": SHORT,
        "SHORTEN_FROM": SHORTEN_FROM,
        "PLAIN_LETTERS": {letter: plain for letter, plain in folded.items() if plain},
        "UNSEEN": _any_of([letter for letter, plain in folded.items() if not plain]),
        "ACUTES": _any_of(ACCENTS_FOR_APOSTROPHES),
        "DIRECTIONS": _any_of(DIRECTIONS),
        "SPACES": _any_of([letter for letter in map(chr, range(0x10000)) if letter.isspace()]),
    }


def _folded_letters() -> Iterator[tuple[str, str]]:
    """What `fold` does beyond Unicode's own case and decomposition."""
    for letter in map(chr, range(0x10000)):
        is_plain = unicodedata.normalize("NFKD", letter).lower() == letter == letter.casefold()
        if is_plain and not letter.isspace() and fold(letter) != letter:
            yield letter, fold(f"<{letter}>")[1:-1]


def _any_of(letters: Sequence[str]) -> re.Pattern[str]:
    ranges = []
    for _, run in groupby(enumerate(map(ord, letters)), lambda pair: pair[1] - pair[0]):
        codes = [code for _, code in run]
        ranges.append("-".join(f"\\u{code:04x}" for code in sorted({codes[0], codes[-1]})))
    return re.compile(f"[{''.join(ranges)}]")


def _script(value: object) -> str:
    if isinstance(value, re.Pattern):
        return f"/{value.pattern}/g"
    return re.sub(r'"([a-zA-Z_]+)":', r"\1:", json.dumps(value, ensure_ascii=False))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wippen_site.settings.testing")
    django.setup()
    TABLES.write_text(tables_script(), "utf-8")
    SENTENCES.write_text(sentences_json(), "utf-8")


if __name__ == "__main__":
    main()
