"""Signing in with django-axes, and finding a session's account without compiling a query."""

from axes.backends import AxesBackend

from games.models import Account
from games.rows import find_one


class Backend(AxesBackend):
    def get_user(self, user_id: int) -> Account | None:
        return find_one(Account, id=user_id)
