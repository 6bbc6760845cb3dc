"""Founding clubs."""

from itertools import count

from django.db import transaction
from django.utils.text import slugify

from games.accounts.services import accounts_locked
from games.clubs.zones import check_zone
from games.ledger.bounds import check_end
from games.ledger.naming import checked_name
from games.ledger.stored_json import rules_to_json
from games.ledger.writes import Write, new_key, revise
from games.models import Account, Club, Membership, Revision
from scoring.rules import CLASSIC, OPEN, End, Rules

SLUG_STEM = 50


@transaction.atomic
def found_club(
    *,
    name: str,
    slug: str = "",
    owner: Account | None = None,
    rules: Rules = CLASSIC,
    end: End = OPEN,
    time_zone: str = "Europe/Brussels",
    public: bool = False,
    simulated: bool = False,
) -> Club:
    """Without an owner the club is the administrator's, now or once there is one."""
    check_end(end)
    check_zone(time_zone)
    club = Club.objects.create(
        name=checked_name(name),
        slug=slug or _free_slug(name),
        rules=rules_to_json(rules),
        end=str(end),
        time_zone=time_zone,
        public=public,
        simulated=simulated,
    )
    if owner := owner or Account.objects.filter(is_superuser=True).order_by("pk").first():
        Membership.objects.create(club=club, account=owner, owner=True)
    return club


def found_once(owner: Account, key: str, *, name: str, rules: Rules, end: End) -> Club:
    """A form that is sent twice founds one club."""
    with accounts_locked():
        foundings = Revision.objects.filter(
            author=owner, action=Revision.Action.FOUND, club__name=name
        )
        if earlier := foundings.filter(key=key).first():
            return earlier.club
        club = found_club(name=name, owner=owner, rules=rules, end=end)
        revise(club, Write(key or new_key(), account=owner), Revision.Action.FOUND)
        return club


def _free_slug(name: str) -> str:
    stem = slugify(name)[:SLUG_STEM] or "club"
    # `wippen demo` remakes the club of that slug, so no real club may have it.
    taken = {"demo", *Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True)}
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)
