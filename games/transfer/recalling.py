"""Reading a file with what the user chooses now, on top of what the club chose before."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from games.models import Club
from games.transfer.import_plan import Plan
from games.transfer.memory import GUESSES, Memory, memory_of
from games.transfer.reading import Reading
from games.transfer.sheets import ReadSheet, SheetOptions
from scoring.names import fold

MOST_RECALLED = 50


@dataclass(frozen=True)
class Wishes:
    """`stated` are the guesses that were given, if only as `auto`. An alias of 0 is a new player.

    Wishes that are `whole` come from a form that showed the memory, and so take nothing from it.
    """

    options: SheetOptions = field(default_factory=SheetOptions)
    stated: frozenset[str] = frozenset()
    aliases: Mapping[str, int] = field(default_factory=dict)
    whole: bool = False
    forget: bool = False

    def options_over(self, memory: Memory) -> SheetOptions:
        if self.whole or self.forget:
            return self.options
        own, old = self.options, memory.options
        return SheetOptions(
            **{name: getattr(own if name in self.stated else old, name) for name in GUESSES},
            ignore=tuple(dict.fromkeys((*old.ignore, *own.ignore))),
            columns=(*old.columns, *own.columns),
        )


@dataclass(frozen=True)
class Recalled:
    """A reading, with the options and aliases in force, and the club's memory of such a sheet."""

    reading: Reading
    wishes: Wishes
    options: SheetOptions
    memory: Memory

    @property
    def aliases(self) -> dict[str, int]:
        wishes = self.wishes
        return {**({} if wishes.whole or wishes.forget else self.memory.names), **wishes.aliases}

    def to_remember(self, plan: Plan) -> Memory | None:
        sheet = self.reading.sheet
        if not (sheet and sheet.shape):
            return None
        earlier = Memory() if self.wishes.forget else self.memory
        in_file = set(map(fold, sheet.players))
        return memory_of(sheet, self.options, plan.matched, in_file=in_file, earlier=earlier)

    def has_news(self, plan: Plan) -> bool:
        return self.to_remember(plan) not in (None, self.memory)


def read_recalling(
    club: Club, read: Callable[[SheetOptions], Reading], wishes: Wishes, *, is_sheet: bool
) -> Recalled:
    """Only a reading tells the shape, so it first tries the latest memory, which mostly fits."""
    memories = _memories(club) if club.pk and is_sheet else []
    tried = wishes.options_over(memories[0][1] if memories else Memory())
    reading = read(tried)
    memory = _fitting(memories, reading.sheet)
    if (options := wishes.options_over(memory)) != tried:
        del reading
        reading = read(options)
    return Recalled(reading, wishes, options, memory)


def _memories(club: Club) -> list[tuple[str, Memory]]:
    """The latest first. Undoing an import also takes back what was chosen for it."""
    imports = club.imports.filter(undone=False).exclude(shape="").order_by("-pk")
    rows = imports.values_list("shape", "choices")[:MOST_RECALLED]
    return [(shape, Memory.from_json(choices)) for shape, choices in rows]


def _fitting(memories: Sequence[tuple[str, Memory]], sheet: ReadSheet | None) -> Memory:
    if not (sheet and sheet.tops):
        return Memory()
    # A sheet that only its overrules make readable has no shape without them.
    alike = [m for s, m in memories if (s == sheet.shape if sheet.shape else m.is_about(sheet))]
    if not alike:
        return Memory()
    return next((one for one in alike if one.is_about(sheet)), alike[0]).fitted_to(sheet)
