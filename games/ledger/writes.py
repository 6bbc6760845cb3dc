"""What every write to a club does first: take the club's lock, and check its key."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self

from django.db import transaction
from django.db.models import F

from games.ledger.refusals import KeyReused, Refused
from games.models import Account, Club, Link, Revision
from games.models.clubs import new_secret
from scoring.phrases import phrase

P = ParamSpec("P")


class ClubDeleted(Refused):
    """The club was deleted after it had been looked up."""

    def __init__(self) -> None:
        super().__init__("club_deleted", phrase("This club has been deleted."))


def new_key() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True, slots=True)
class Write:
    """Who writes, under which key. `digest` tells a repeat from other content under that key.

    `made` is when a phone says that it made the write. It dates a match, and grants no right.
    """

    key: str = field(default_factory=new_key)
    digest: str = ""
    account: Account | None = None
    link: Link | None = None
    made: datetime | None = None

    def step(self, name: str) -> Self:
        """The same writer, for a further revision of one request."""
        return replace(self, key=f"{self.key}.{name}")


@contextmanager
def locked(club: Club) -> Iterator[None]:
    """One transaction in which nobody else writes to the club. It also outdates cached pages."""
    with transaction.atomic():
        _lock(club)
        outdate_pages(club)
        yield


def outdate_pages(club: Club) -> None:
    """All of the club's. A match's own pages also follow its version."""
    club.mark = new_secret()
    club.save(update_fields=["mark"])


def _lock(club: Club) -> None:
    if not Club.objects.filter(pk=club.pk).update(changes=F("changes") + 1):
        raise ClubDeleted
    club.refresh_from_db()


def once(
    service: Callable[Concatenate[Club, Write, P], Revision],
) -> Callable[Concatenate[Club, Write, P], Revision]:
    """Runs a service under the lock, unless its key has been saved: then it returns that write.

    It outdates the club's pages, but for a write to a match, where `saving` knows whether to.
    """

    @wraps(service)
    def guarded(club: Club, write: Write, /, *args: P.args, **kwargs: P.kwargs) -> Revision:
        with transaction.atomic():
            _lock(club)
            earlier = club.revisions.filter(key=write.key).first()
            if earlier is None:
                revision = service(club, write, *args, **kwargs)
                if revision.match_id is None:
                    outdate_pages(club)
                return revision
            if earlier.digest != write.digest:
                raise KeyReused(
                    "key_reused",
                    phrase(
                        "This form was saved before with other content. Check it and save again."
                    ),
                )
            return earlier

    return guarded


def revise(club: Club, write: Write, action: Revision.Action, **fields: Any) -> Revision:
    """Adds a write to the history. `fields` may be `match`, `subject`, `before` and `undoes`."""
    return Revision.objects.create(
        club=club,
        action=action,
        key=write.key,
        digest=write.digest,
        author=write.account,
        link=write.link,
        **fields,
    )
