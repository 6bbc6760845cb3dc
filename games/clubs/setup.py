"""The first run: one link, printed by `serve`, makes the administrator."""

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.accounts.services import accounts_locked, register
from games.clubs.founding import found_club
from games.ledger.refusals import Refused
from games.models import Account, Club, Membership
from scoring.rules import End, Rules


def setup_secret() -> str:
    return salted_hmac("wippen.setup", "", algorithm="sha256").hexdigest()[:24]


def setup_path() -> str | None:
    """Nothing once the site has an account."""
    return None if Account.objects.exists() else f"/setup/{setup_secret()}/"


def set_up(account: Account, *, club_name: str, rules: Rules, end: End) -> Club | None:
    """Saves the administrator, who adopts the clubs made by command. No name founds no club."""
    with accounts_locked():
        if Account.objects.exists():
            raise Refused(_("This site has already been set up."))
        account.is_superuser = True
        register(account)
        Membership.objects.bulk_create(
            Membership(club=club, account=account, owner=True) for club in Club.objects.all()
        )
        if not club_name:
            return None
        return found_club(name=club_name, owner=account, rules=rules, end=end)
