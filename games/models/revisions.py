from django.db import models
from django.utils import timezone

from games.models.accounts import Account
from games.models.clubs import Club, Link
from games.models.matches import KEY_LENGTH, Match


class Revision(models.Model):
    """One write: who, when, what, and how things stood before. Rows are only ever added."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="revisions", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="revisions")
    action = models.CharField(max_length=24)
    subject = models.JSONField(default=dict)
    # For a match, a patch of `games.ledger.patches`. Null if the write cannot be taken back.
    before = models.JSONField(null=True)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")
    key = models.CharField(max_length=KEY_LENGTH)
    digest = models.CharField(max_length=32, blank=True)
    author = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    link = models.ForeignKey(Link, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "key"], name="one_write_a_key"),)

    def __str__(self) -> str:
        return f"{self.action} at {self.created}"
