"""Setting the site up: its administrator and first club, in one go."""

from games.accounts.services import accounts_locked, register
from games.clubs.founding import found_club
from games.ledger.refusals import Refused
from games.models import Account, Club, Membership
from scoring.phrases import phrase
from scoring.rules import End, Rules


def set_up(account: Account, *, club_name: str, rules: Rules, end: End) -> Club | None:
    """Saves the administrator, who adopts the clubs made by command. No name founds no club."""
    with accounts_locked():
        if Account.objects.exists():
            raise Refused("already_set_up", phrase("This site has already been set up."))
        account.is_superuser = True
        register(account)
        Membership.objects.bulk_create(
            Membership(club=club, account=account, owner=True) for club in Club.objects.all()
        )
        if not club_name:
            return None
        return found_club(name=club_name, owner=account, rules=rules, end=end)
