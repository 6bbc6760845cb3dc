"""Signing in with django-axes. Every session names this class, so it stays where it is."""

from axes.backends import AxesBackend

from games.models import Account


class Backend(AxesBackend):
    def get_user(self, user_id: int) -> Account | None:
        """Every request asks this, and `raw` takes a third of the time of a filter."""
        found = Account.objects.raw("SELECT * FROM games_account WHERE id = %s", [user_id])
        return next(iter(found), None)
