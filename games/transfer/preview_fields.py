"""The preview's fields, from its form or from its address, which keeps them across languages."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.http import QueryDict

from games.display.posting import ID
from games.transfer.choice_words import GUESSES
from games.transfer.doubles.questions import ANSWERS, Answer, Answers, Kind
from games.transfer.import_forms import MOST_COLUMNS
from games.transfer.names_form import CHOSEN, TYPED
from games.transfer.recalling import Wishes
from games.transfer.sheets import ColumnChoice, Role, SheetOptions
from scoring.names import tidy

COLUMN = "column:"
FOR_ALL = {Kind.DOUBLE: "doubles", Kind.CHANGE: "changes"}

_FLAGS = ("whole", "forget")


def wishes_in(data: QueryDict, aliases: Mapping[str, int]) -> Wishes:
    """Read apart from the forms, whose choices are only known once the file has been read."""
    stated = frozenset(name for name in GUESSES if name in data)
    chosen: dict[str, Any] = {name: data[name] for name in stated if data[name] in GUESSES[name][1]}
    ignore = tuple(map(tidy, data.getlist("ignore")[:MOST_COLUMNS]))
    options = SheetOptions(**chosen, ignore=ignore, columns=tuple(_columns_in(data)))
    return Wishes(options, stated, aliases, *(flag in data for flag in _FLAGS))


def column_field(name: str, worksheet: str, line: int | None) -> str:
    return f"{COLUMN}{line or ''}:{worksheet}:{name}"


def answers_in(data: QueryDict) -> Answers:
    for_all = {
        kind: _answer(kind, data.get(name)) or Answer.LEAVE for kind, name in FOR_ALL.items()
    }
    each = {
        field.removeprefix(f"{kind}:"): answer
        for kind in Kind
        for field in data
        if field.startswith(f"{kind}:") and (answer := _answer(kind, data[field]))
    }
    return Answers(for_all[Kind.DOUBLE], for_all[Kind.CHANGE], each)


def choices_in(data: QueryDict) -> QueryDict:
    """Without what goes without saying. A button for all of a kind replaces their own answers."""
    fields = {name: values for name, values in data.lists() if _is_a_choice(name)}
    pressed, _colon, answer = data.get("all", "").partition(":")
    for kind, name in FOR_ALL.items():
        if pressed == kind:
            fields = {f: values for f, values in fields.items() if not f.startswith(f"{kind}:")}
            fields[name] = [answer]
        if fields.get(name, [Answer.LEAVE]) == [Answer.LEAVE]:
            fields = {
                field: values
                for field, values in fields.items()
                if values != [Answer.LEAVE] or not field.startswith((f"{kind}:", name))
            }
    if "whole" in data:
        fields = {f: v for f, v in fields.items() if v != (["auto"] if f in GUESSES else [""])}
    choices = QueryDict(mutable=True)
    for name, values in fields.items():
        choices.setlist(name, values)
    return choices


def _is_a_choice(field: str) -> bool:
    prefixes = (COLUMN, CHOSEN, TYPED, *(f"{kind}:" for kind in Kind))
    return field in (*GUESSES, *_FLAGS, *FOR_ALL.values(), "ignore") or field.startswith(prefixes)


def _columns_in(data: QueryDict) -> Iterator[ColumnChoice]:
    """The grid offers only columns that there are, but one may go with its worksheet."""
    for field in data:
        parts = field.split(":", 3)
        if field.startswith(COLUMN) and len(parts) == 4 and data[field] in list(Role):
            _prefix, line, worksheet, name = parts
            number = int(line) if ID.fullmatch(line) else None
            yield ColumnChoice(name, Role(str(data[field])), worksheet, number, remembered=True)


def _answer(kind: Kind, text: object) -> Answer | None:
    return next((answer for answer in ANSWERS[kind] if answer == text), None)
