"""Changing a club's settings."""

from games.clubs.rezoning import follow_time_zone
from games.clubs.zones import check_zone
from games.ledger.bounds import check_end
from games.ledger.naming import checked_name
from games.ledger.stored_json import rules_to_json
from games.ledger.writes import Write, once, revise
from games.models import Club, Revision
from scoring.rules import End, Rules


@once
def change_settings(
    club: Club, write: Write, *, name: str, time_zone: str, public: bool, rules: Rules, end: End
) -> Revision:
    """Matches keep their own rules and end. Their days and order follow the time zone."""
    check_end(end)
    check_zone(time_zone)
    settings = {
        "name": checked_name(name),
        "time_zone": time_zone,
        "public": public,
        "rules": rules_to_json(rules),
        "end": str(end),
    }
    were = {field: getattr(club, field) for field in settings}
    Club.objects.filter(pk=club.pk).update(**settings)
    club.refresh_from_db()
    if time_zone != were["time_zone"]:
        follow_time_zone(club)
    return revise(club, write, Revision.Action.SETTINGS, subject={"were": were})
