"""The first run: one link, printed by `serve`, makes the administrator."""

from django.utils.crypto import salted_hmac

from games.models import Account


def setup_secret() -> str:
    return salted_hmac("wippen.setup", "", algorithm="sha256").hexdigest()[:24]


def setup_path() -> str | None:
    """Nothing once the site has an account."""
    return None if Account.objects.exists() else f"/setup/{setup_secret()}/"
