"""Saying which of the club's players is meant by a name that a file brings."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from games.display.long_select import LongSelect
from games.display.posting import ID
from games.models import Club, Player
from games.players.listing import listed_players
from games.transfer.import_plan import Plan
from scoring.names import fold

MOST_NAME_FIELDS = 60
# A larger club's players stand once on the page, and are typed rather than chosen.
MOST_CHOICES = 100
CHOSEN, TYPED = "is:", "typed:"


class Aliases(NamedTuple):
    """By the file's name, folded: a player's id, 0 for a new one, or text that names nobody."""

    players: Mapping[str, int]
    unknown: Mapping[str, str]


def aliases_in(club: Club, data: QueryDict) -> Aliases:
    chosen = {
        name: int(value) if ID.fullmatch(value) else 0
        for name, value in _fields(data, CHOSEN).items()
    }
    typed = {name: text for name, text in _fields(data, TYPED).items() if text.strip()}
    ids = dict(listed_players(club).values_list("folded", "pk")) if typed else {}
    return Aliases(
        chosen | {name: ids[fold(text)] for name, text in typed.items() if fold(text) in ids},
        {name: text for name, text in typed.items() if fold(text) not in ids},
    )


def _fields(data: QueryDict, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): str(data[name]) for name in data if name.startswith(prefix)}


class Row(NamedTuple):
    field: forms.BoundField
    like: Player | None
    typed_field: str
    unknown: str


class NamesForm(forms.Form):
    """Only shown: `aliases_in` reads it. Names that look like a player's come first."""

    def __init__(self, plan: Plan, aliases: Aliases) -> None:
        super().__init__(use_required_attribute=False)
        players = [player for player in plan.players if player.merged_into_id is None]
        self.to_type = players if len(players) > MOST_CHOICES else []
        alike, words = plan.lookalikes(), gettext("The club's %(name)s")
        names = dict.fromkeys([*alike, *plan.unknown.values()]) if players else {}
        self.rows = []
        for number, name in enumerate(islice(names, MOST_NAME_FIELDS)):
            folded, like = fold(name), alike.get(name)
            meant = plan.sitters[folded].player if folded in plan.sitters else None
            offered = dict.fromkeys([like, meant, *([] if self.to_type else players)])
            choices = [(one.pk, words % {"name": one.name}) for one in offered if one]
            self.fields[CHOSEN + folded] = forms.ChoiceField(
                label=name,
                choices=[("", gettext("A new player")), *choices],
                initial=meant.pk if meant else "",
                widget=LongSelect({"id": f"name-{number}"}),
            )
            unknown = aliases.unknown.get(folded, "")
            self.rows.append(Row(self[CHOSEN + folded], like, TYPED + folded, unknown))
        self.others = [name for name in plan.new_names if CHOSEN + fold(name) not in self.fields]
        matched = ((CHOSEN + folded, pk) for folded, pk in plan.matched.items())
        self.unlisted = [(field, pk) for field, pk in matched if field not in self.fields]
