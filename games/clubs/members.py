"""Joining and leaving a club. The history holds ids, so that a deleted account leaves no name."""

from django.db.models import QuerySet
from django.utils import timezone

from games.accounts.services import accounts_locked, register
from games.ledger.refusals import Refused
from games.ledger.writes import Write, locked, once, revise
from games.models import Account, Club, Link, Membership, Revision
from scoring.phrases import phrase


def accept_invitation(invitation: Link, account: Account) -> None:
    """Registers an unsaved account too. One that is a member already leaves the link unused."""
    club = invitation.club
    with accounts_locked(), locked(club):
        if account.pk is None:
            register(account)
        elif club.memberships.filter(account=account).exists():
            return
        unused = Link.objects.filter(pk=invitation.pk, kind=Link.Kind.INVITE, revoked=None)
        if not unused.update(revoked=timezone.now()):
            raise Refused("invitation_spent", phrase("This invitation has been used or revoked."))
        Membership.objects.create(club=club, account=account)
        revise(
            club,
            Write(account=account),
            Revision.Action.ADD_MEMBER,
            subject={"link": invitation.pk},
        )


def admitted_by(invitation: Link) -> QuerySet[Account]:
    """Whoever accepted it, while they are a member."""
    club = invitation.club
    acceptance = club.revisions.filter(
        match=None, action=Revision.Action.ADD_MEMBER, subject__link=invitation.pk
    )
    return Account.objects.filter(pk__in=acceptance.values("author"), memberships__club=club)


@once
def remove_member(club: Club, write: Write, *, account_id: int) -> Revision:
    membership = _membership(club, account_id)
    if membership.owner:
        raise Refused(
            "needs_an_owner", phrase("A club needs an owner. First hand it over to a member.")
        )
    membership.delete()
    return revise(club, write, Revision.Action.REMOVE_MEMBER, subject={"account": account_id})


@once
def hand_over(club: Club, write: Write, *, account_id: int) -> Revision:
    """The former owner stays as a member."""
    heir = _membership(club, account_id)
    if not club.memberships.filter(account=write.account, owner=True).update(owner=False):
        raise Refused("not_the_owner", phrase("Only the club's owner can do this."))
    club.memberships.filter(pk=heir.pk).update(owner=True)
    return revise(club, write, Revision.Action.HAND_OVER, subject={"account": account_id})


def _membership(club: Club, account_id: int) -> Membership:
    membership = club.memberships.filter(account__pk=account_id).first()
    if membership is None:
        raise Refused("not_a_member", phrase("That account is not a member of this club."))
    return membership
