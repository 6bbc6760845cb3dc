"""A number beside each name, where equal numbers make a table or a pair."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.ledger.evening_state import EveningState
from games.models import Evening
from scoring.draw.evening import MOST_PLAYERS
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS

Entrant = tuple[int, ...]


class GroupsForm(forms.Form):
    """`size` entrants make a full group, and `sizes` are those that are accepted."""

    size: int
    sizes: range

    def __init__(
        self,
        *args: Any,
        state: EveningState,
        entrants: Iterable[Entrant],
        numbers: Mapping[int, int],
    ) -> None:
        super().__init__(*args)
        self.state, self.entrants = state, {f"at-{entrant[0]}": entrant for entrant in entrants}
        for name, entrant in self.entrants.items():
            self.fields[name] = forms.IntegerField(
                label=" + ".join(state.names(entrant)),
                min_value=1,
                max_value=MOST_PLAYERS,
                required=False,
                initial=numbers.get(entrant[0]),
                widget=forms.NumberInput({"inputmode": "numeric"}),
            )

    def groups(self) -> dict[int, list[int]]:
        """The players under each number. Those of a pair stand half the group apart."""
        return {
            number: list(chain(*zip(*(self.entrants[name] for name in names), strict=True)))
            for number, names in self._named().items()
        }

    def clean(self) -> None:
        if {name for name in self.data if name.startswith("at-")} != set(self.entrants):
            message = _("Someone came or left in the meantime. Check this and save it again.")
            self.add_error(None, message)
        for number, names in self._named().items():
            if len(names) not in self.sizes:
                self.add_error(names[0], self.misfit(number, names))

    def misfit(self, number: int, names: Sequence[str]) -> str:
        who = ", ".join(str(self.fields[name].label) for name in names)
        facts = {"number": number, "names": who}
        if len(names) < self.sizes[0]:
            return _("Too few have number %(number)d: %(names)s.") % facts
        return _("Too many have number %(number)d: %(names)s.") % facts

    def _named(self) -> dict[int, list[str]]:
        named = defaultdict(list)
        for name in self.entrants:
            if number := self.cleaned_data.get(name):
                named[number].append(name)
        return dict(sorted(named.items()))


class PairsForm(GroupsForm):
    size, sizes = 2, range(2, 3)


class TablesForm(GroupsForm):
    """For players alone, and for fixed pairs."""

    def __init__(self, *args: Any, state: EveningState, **kwargs: Any) -> None:
        super().__init__(*args, state=state, **kwargs)
        each = 2 if state.evening.sides == Evening.Sides.FIXED_PAIRS else 1
        self.size = state.evening.table_size // each
        self.sizes = range(MIN_PLAYERS, MAX_PLAYERS // each + 1)

    def tables(self) -> dict[int, list[int]]:
        return self.groups()


class PartnersForm(PairsForm):
    """The numbers are those of partners, and pairs that follow one another share a table."""

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            for number, pairs in self._by_table().items():
                if len(pairs) == 1:
                    self.add_error(
                        None, _("Table %(number)d has only one pair.") % {"number": number}
                    )

    def tables(self) -> dict[int, list[int]]:
        return {n: list(chain(*zip(*pairs, strict=True))) for n, pairs in self._by_table().items()}

    def _by_table(self) -> dict[int, list[list[int]]]:
        tables = defaultdict(list)
        for number, pair in self.groups().items():
            tables[(number - 1) // self.state.ranking.full_sides + 1].append(pair)
        return tables
