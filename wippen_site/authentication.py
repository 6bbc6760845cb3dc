"""Signing in with django-axes, and finding a session's account without compiling a query."""

from axes.backends import AxesBackend

from games.ledger.rows import find_one
from games.models import Account


class Backend(AxesBackend):
    def get_user(self, user_id: int) -> Account | None:
        return find_one(Account, id=user_id)
