"""Who may do what."""

from games.access.guards import (
    LINKS_IN_SESSION,
    Need,
    Role,
    Visit,
    account_of,
    administrator,
    anyone,
    club,
    held_links,
    hold_link,
    match,
    signed_in,
)

__all__ = [
    "LINKS_IN_SESSION",
    "Need",
    "Role",
    "Visit",
    "account_of",
    "administrator",
    "anyone",
    "club",
    "held_links",
    "hold_link",
    "match",
    "signed_in",
]
