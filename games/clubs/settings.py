"""An owner's club: founding it on the site, and changing its settings."""

from games.accounts.services import accounts_locked
from games.clubs.founding import found_club
from games.clubs.rezoning import follow_time_zone
from games.ledger.naming import checked_name
from games.ledger.stored_json import rules_to_json
from games.ledger.writes import Write, new_key, once, revise
from games.models import Account, Club, Revision
from scoring.rules import End, Rules


def found_once(owner: Account, key: str, *, name: str, rules: Rules, end: End) -> Club:
    """A form that is sent twice founds one club."""
    with accounts_locked():
        foundings = Revision.objects.filter(author=owner, action="found", club__name=name)
        if earlier := foundings.filter(key=key).first():
            return earlier.club
        club = found_club(name=name, owner=owner, rules=rules, end=end)
        revise(club, Write(key or new_key(), account=owner), "found")
        return club


@once
def change_settings(
    club: Club, write: Write, *, name: str, time_zone: str, public: bool, rules: Rules, end: End
) -> Revision:
    """Matches keep their own rules and end. Their days and order follow the time zone."""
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
    return revise(club, write, "settings", subject={"were": were})
