"""Puts Python's values to the twin, in the form that `scoring/types.js` gives them."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from django.utils import translation

from games.display.speech import voice
from games.ledger.stored_json import rules_to_json
from games.play.twin_words import twin_words
from scoring.cards import Card
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.voice import PICTURE_LETTERS, Voice
from tests.node import run_module


def in_each_language(make):
    return [translation.override(language)(make)() for language in PICTURE_LETTERS]


def ask(kind, questions):
    asked = {"languages": in_each_language(twin_words), "kind": kind, "questions": plain(questions)}
    return run_module(Path(__file__).with_name("answers.js"), asked)


def assert_same(kind, questions, answers):
    assert questions
    for question, twin, python in zip(questions, ask(kind, questions), plain(answers), strict=True):
        assert twin == python, f"{kind}{plain(question)}"


class Speakers:
    """Says a fact in every language, and remembers the English of each sentence that it took."""

    def __init__(self):
        self.heard = set()
        self.voices = in_each_language(voice)
        self.voices[0] = Voice(catalogue=_Listener(self.heard))

    def say(self, fact, names=(), seating=None):
        return [each.at_table(names, seating).say(fact) for each in self.voices]


class _Listener(NullTranslations):
    def __init__(self, heard):
        super().__init__()
        self.heard = heard

    def gettext(self, message):
        self.heard.add(message)
        return message

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


def plain(value):
    match value:
        case Card():
            return value.code
        case Enum():
            return value.value if isinstance(value, str) else value.name.lower()
        case None | int() | str():
            return value
        case Rules():
            return rules_to_json(value)
        case Seating():
            return plain(value.sides)
        case frozenset():
            return sorted(map(plain, value))
        case dict():
            return {key: plain(item) for key, item in value.items()}
        case tuple() if hasattr(value, "_fields"):
            return _object(value, value._fields)
        case _ if is_dataclass(value):
            derived = [name for name in ("way", "winners") if hasattr(value, name)]
            return _object(value, [*derived, *(field.name for field in fields(value))])
        case _:
            return [plain(item) for item in value]


def _object(value, names):
    return {_camel(name): plain(getattr(value, name)) for name in names}


@cache
def _camel(name):
    first, *others = name.split("_")
    return first + "".join(map(str.title, others))
