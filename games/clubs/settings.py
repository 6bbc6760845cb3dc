"""Changing a club's settings."""

import json
from typing import NamedTuple, Self

from games.clubs.rezoning import follow_time_zone
from games.clubs.zones import check_zone
from games.ledger.bounds import check_end
from games.ledger.naming import checked_name
from games.ledger.refusals import OutOfDate
from games.ledger.stored_json import Json, rules_from_json, rules_to_json
from games.ledger.versions import digest
from games.ledger.writes import Write, once, revise
from games.models import Club, Revision
from scoring.phrases import phrase
from scoring.rules import End, Rules


class Settings(NamedTuple):
    name: str
    time_zone: str
    public: bool
    rules: Rules
    end: End

    @classmethod
    def of(cls, club: Club) -> Self:
        rules, end = rules_from_json(club.rules), End.parse(club.end)
        return cls(club.name, club.time_zone, club.public, rules, end)

    @property
    def columns(self) -> Json:
        return self._asdict() | {"rules": rules_to_json(self.rules), "end": str(self.end)}

    @property
    def version(self) -> str:
        return digest(json.dumps(self.columns, sort_keys=True))


@once
def change_settings(
    club: Club,
    write: Write,
    *,
    name: str,
    time_zone: str,
    public: bool,
    rules: Rules,
    end: End,
    version: str = "",
) -> Revision:
    """Matches keep their own rules and end. Their days and order follow the time zone.

    `version` is that of the settings which the user saw. The pages of version 1 send none.
    """
    check_end(end)
    check_zone(time_zone)
    saved, wanted = Settings.of(club), Settings(checked_name(name), time_zone, public, rules, end)
    if version and saved.version not in (version, wanted.version):
        raise OutOfDate("settings_changed", phrase("The settings were changed in the meantime."))
    Club.objects.filter(pk=club.pk).update(**wanted.columns)
    club.refresh_from_db()
    if time_zone != saved.time_zone:
        follow_time_zone(club)
    return revise(club, write, Revision.Action.SETTINGS, subject={"were": saved.columns})
