"""Making and deleting accounts, and who is administrator."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from axes.utils import reset as forget_failures
from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.db.models import Q
from django.utils.crypto import salted_hmac

from games.ledger.naming import checked_name
from games.ledger.refusals import Refused
from games.ledger.writes import Write, locked, revise
from games.models import Account, Club, Revision
from scoring.names import fold
from scoring.phrases import phrase

ACCOUNTS_LOCK = 0x57495041


@contextmanager
def accounts_locked() -> Iterator[None]:
    """One transaction in which no account comes or goes. Take it before any club's lock."""
    with transaction.atomic():
        # On SQLite every transaction already has the only write lock.
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ACCOUNTS_LOCK])
        yield


def unsaved_account(name: str, password: str) -> Account:
    """Hashing a password is slow on purpose, so it is done before any lock is taken."""
    name = checked_name(name)
    account = Account(username=name, folded=fold(name))
    account.set_password(password)
    return account


def register(account: Account) -> Account:
    with accounts_locked():
        if Account.objects.filter(folded=account.folded).exists():
            raise Refused(
                "name_taken",
                phrase("That name already has an account. Choose another, or sign in."),
            )
        account.save()
    return account


def change_password(account: Account, password: str, *, salt: str | None = None) -> None:
    """It holds only against the password that was checked, so a reset link works once."""
    checked, account.password = account.password, make_password(password, salt)
    unchanged = Account.objects.filter(pk=account.pk, password__in=(checked, account.password))
    if not unchanged.update(password=account.password):
        raise Refused("password_changed", phrase("This password was changed in the meantime."))


def recover(account: Account, password: str, *, token: str = "") -> None:
    """Sets a forgotten password, by a reset link's token or by command, and ends any pause."""
    change_password(account, password, salt=_salt_of(token) if token else None)
    forget_failures(username=fold(account.username))


def was_recovered_by(account: Account, token: str) -> bool:
    return _salt_of(token) in account.password


def _salt_of(token: str) -> str:
    """Two taps at once then store one hash, and a spent link is known for the one that set it."""
    return salted_hmac("wippen.reset-salt", token, algorithm="sha256").hexdigest()[:32]


def make_administrator(account: Account) -> None:
    Account.objects.filter(pk=account.pk).update(is_superuser=True)


def delete_account(account: Account) -> None:
    """Its scores stay, and its revisions lose their author."""
    with accounts_locked(), ExitStack() as locks:
        if not Account.objects.filter(is_superuser=True).exclude(pk=account.pk).exists():
            raise Refused(
                "only_administrator",
                phrase("You are the only administrator. First make someone else one."),
            )
        written_to = Revision.objects.filter(author=account).values("club")
        joined = account.memberships.values("club")
        # Locking a club also outdates the cached pages that name the account.
        for club in Club.objects.filter(Q(pk__in=written_to) | Q(pk__in=joined)).order_by("pk"):
            locks.enter_context(locked(club))
        if owned := account.memberships.filter(owner=True).first():
            raise Refused(
                "owns_a_club",
                phrase(
                    "You own {club}. First hand it over to a member, or delete it.",
                    club=owned.club.name,
                ),
            )
        for club in Club.objects.filter(pk__in=joined):
            revise(club, Write(), Revision.Action.REMOVE_MEMBER, subject={"account": account.pk})
        Account.objects.filter(pk=account.pk).delete()
