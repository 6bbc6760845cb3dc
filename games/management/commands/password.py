import getpass
import sys
from contextlib import suppress
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from games.accounts.services import recover
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.models import Account
from scoring.names import tidy


class Command(BaseCommand):
    help = (
        "Gives an account a new password, and ends any pause on signing in to it. "
        "It asks for the password, or reads one line if standard input is not a terminal."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "name",
            metavar="NAME",
            nargs="*",
            help="the account, whatever its case or accents; by default the only administrator",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        account = _account_named(" ".join(options["name"]))
        try:
            password = _new_password(account)
            validate_password(password)
            recover(account, password)
        except (EOFError, UnicodeError) as error:
            raise CommandError(_("The password could not be read. Nothing was changed.")) from error
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except Refused as refusal:
            raise CommandError(reason_for(refusal)) from refusal
        done = _("%(name)s can now sign in with the new password.")
        self.stdout.write(done % {"name": account.username})


def _account_named(typed: str) -> Account:
    name = tidy(typed)
    administrators = list(Account.objects.filter(is_superuser=True).order_by("folded"))
    if not name and len(administrators) == 1:
        return administrators[0]
    with suppress(Account.DoesNotExist):
        return Account.objects.get_by_natural_key(typed)
    if not administrators:
        raise CommandError(
            _("This site has no administrator yet. “wippen serve” prints its set-up link.")
        )
    if name:
        words = _("There is no account “%(name)s”. The site is administered by: %(known)s.")
    else:
        words = _("Say whose password to set. The site is administered by: %(known)s.")
    known = ", ".join(account.username for account in administrators)
    raise CommandError(words % {"name": name, "known": known})


def _new_password(account: Account) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass.getpass(_("New password for %(name)s:") % {"name": account.username} + " ")
    if getpass.getpass(_("Once more:") + " ") != password:
        raise CommandError(_("The two passwords differ. Nothing was changed."))
    return password
