"""An evening's settings as one value, and their limits."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from games.ledger.bounds import check_end, check_year
from games.ledger.naming import checked_name
from games.ledger.refusals import Refused
from games.ledger.stored_json import rules_from_json, rules_to_json
from games.ledger.versions import digest
from games.models import Club, Evening
from scoring.draw import CannotDraw, Sides
from scoring.draw.checks import check_settings
from scoring.phrases import phrase
from scoring.rules import OPEN, End, Rules, Until

FIRST_END = End(Until.MANCHES, 4)


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    day: date
    rules: Rules
    title: str = ""
    table_size: int = 4
    sides: Sides = Sides.ALONE
    planned_rounds: int = 3
    end: End = FIRST_END
    by_standing: bool = False
    sit_out: bool = False
    by_wins: bool = False

    @classmethod
    def of(cls, evening: Evening) -> Self:
        return cls(
            day=evening.day,
            rules=rules_from_json(evening.rules),
            title=evening.title,
            table_size=evening.table_size,
            sides=Sides(evening.sides),
            planned_rounds=evening.planned_rounds,
            end=End.parse(evening.end),
            by_standing=evening.by_standing,
            sit_out=evening.sit_out,
            by_wins=evening.by_wins,
        )

    def fields(self) -> dict[str, Any]:
        plain = {name: getattr(self, name) for name in self.__dataclass_fields__}
        stored = {"rules": rules_to_json(self.rules), "end": str(self.end)}
        return plain | stored | {"sides": self.sides.value}

    @property
    def version(self) -> str:
        return digest(repr(self.fields()))

    @property
    def of_a_table(self) -> tuple[object, ...]:
        """The part that a table has been playing by once anything is entered."""
        return self.table_size, self.sides, self.rules, self.end


def last_evening(club: Club) -> Evening | None:
    return club.evenings.filter(hidden=False).order_by("-day", "-pk").first()


def usual_terms(club: Club) -> Terms:
    """Those of the club's last evening, under the club's rules of today."""
    today = Terms(day=club.today, rules=rules_from_json(club.rules))
    last = last_evening(club)
    return replace(Terms.of(last), day=today.day, rules=today.rules, title="") if last else today


def checked(club: Club, terms: Terms) -> Terms:
    try:
        check_settings(terms.table_size, terms.sides, terms.planned_rounds)
    except CannotDraw as refusal:
        raise Refused(refusal.cause, refusal.reason) from None
    if terms.end == OPEN:
        raise Refused("open_end", phrase("The matches of an evening need an end."))
    check_end(terms.end)
    check_year(club, terms.day)
    return replace(terms, title=terms.title.strip() and checked_name(terms.title))
