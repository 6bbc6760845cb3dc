"""What a club chose when it imported a sheet, which its import keeps for the next of that shape."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from games.ledger.stored_json import Json
from games.transfer.sheets import ColumnChoice, ReadSheet, Role, SheetOptions, Top
from scoring.names import fold

GUESSES = ("split", "scores", "dates")
MOST_HEADINGS = 200
MOST_KEPT = 1000


@dataclass(frozen=True)
class Memory:
    """`names` gives a player's id for a folded name. A merge is followed when it is used."""

    options: SheetOptions = field(default_factory=SheetOptions)
    names: Mapping[str, int] = field(default_factory=dict)
    headings: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        columns = tuple(
            ColumnChoice(name, Role(role), worksheet, line, remembered=True)
            for name, role, worksheet, line in data["columns"]
        )
        options = SheetOptions(**data["guesses"], ignore=tuple(data["ignore"]), columns=columns)
        names = {fold(name): player for name, player in data["names"].items()}
        return cls(options, names, tuple(map(fold, data["headings"])))

    def to_json(self) -> Json:
        options = self.options
        return {
            "guesses": {name: getattr(options, name) for name in GUESSES},
            "ignore": list(options.ignore),
            "columns": [[c.column, c.role.value, c.worksheet, c.line] for c in options.columns],
            "names": dict(self.names),
            "headings": list(self.headings),
        }

    def is_about(self, sheet: ReadSheet) -> bool:
        """Many sheets have one shape, but the same sheet also keeps most of its headings."""
        return 2 * len(set(self.headings) & set(headings_of(sheet))) > len(self.headings)

    def fitted_to(self, sheet: ReadSheet) -> Self:
        """A heading means the same anywhere. A letter needs the columns where they were."""
        parts = {*headings_of(sheet), *map(fold, sheet.worksheets)}
        unmoved = headings_of(sheet)[: len(self.headings)] == self.headings
        options = replace(
            self.options if self.is_about(sheet) else SheetOptions(),
            ignore=tuple(name for name in self.options.ignore if fold(name) in parts),
            columns=tuple(c for c in self.options.columns if unmoved or not is_letter(c.column)),
        )
        return replace(self, options=options)


def memory_of(
    sheet: ReadSheet,
    options: SheetOptions,
    aliases: Mapping[str, int],
    *,
    in_file: Collection[str],
    earlier: Memory,
) -> Memory:
    """What was `earlier` chosen stays for the columns and the folded names that this file lacks."""
    read = [(top, column) for top in sheet.tops for column in top.columns]
    named = {fold(column.name) for _top, column in read}
    ignore = tuple(sorted({name for name in options.ignore if fold(name) not in named}))
    ignored, headings = set(map(fold, ignore)), headings_of(sheet)
    columns = [
        ColumnChoice(column.name, column.role, *where(sheet, top, column.name), remembered=True)
        for top, column in read
        if column.chosen and fold(column.heading) not in ignored
    ]
    columns += [
        choice
        for choice in earlier.options.columns
        if fold(choice.column) not in headings and not is_letter(choice.column)
    ]
    kept = sorted(dict.fromkeys(columns[:MOST_KEPT]), key=repr)
    names = [*aliases.items(), *(item for item in earlier.names.items() if item[0] not in in_file)]
    chosen = replace(options, ignore=ignore, columns=tuple(kept))
    return Memory(chosen, dict(names[:MOST_KEPT]), headings)


def headings_of(sheet: ReadSheet) -> tuple[str, ...]:
    return tuple(fold(heading) for heading in sheet.columns[:MOST_HEADINGS])


def where(sheet: ReadSheet, top: Top, name: str) -> tuple[str, int | None]:
    """The worksheet and line to which a choice for that column is narrowed."""
    return (top.worksheet, top.line) if is_letter(name) and len(sheet.tops) > 1 else ("", None)


def is_letter(name: str) -> bool:
    first, _colon, last = name.partition(":")
    return first == last and first.isalpha()
