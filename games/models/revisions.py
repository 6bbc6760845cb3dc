from django.db import models
from django.utils import timezone

from games.models.accounts import Account
from games.models.clubs import Club, Link
from games.models.matches import KEY_LENGTH, Match


class Revision(models.Model):
    """One write: who, when, what, and how things stood before. Rows are only ever added."""

    class Action(models.TextChoices):
        START = "start"
        JOIN = "join"
        MANCHE = "manche"
        MOVES = "moves"
        CORRECT = "correct"
        INSERT = "insert"
        REMOVE = "remove"
        DEALER = "dealer"
        DETAILS = "details"
        FINISH = "finish"
        ABANDON = "abandon"
        REOPEN = "reopen"
        HIDE = "hide"
        UNHIDE = "unhide"
        UNDO = "undo"
        TOTALS = "totals"
        LATE = "late"
        TAKE_LATE = "take-late"
        EVENING = "evening"
        IMPORT = "import"
        UNDO_IMPORT = "undo-import"
        DEMO = "demo"
        FOUND = "found"
        SETTINGS = "settings"
        MAKE_LINK = "make-link"
        REVOKE_LINK = "revoke-link"
        ADD_MEMBER = "add-member"
        REMOVE_MEMBER = "remove-member"
        HAND_OVER = "hand-over"
        ADD_PLAYER = "add-player"
        EDIT_PLAYER = "edit-player"
        REMOVE_PLAYER = "remove-player"
        MERGE = "merge"
        UNMERGE = "unmerge"
        RESEMBLANCE = "resemblance"
        SEASON_ADD = "season-add"
        SEASON_CHANGE = "season-change"
        SEASON_REMOVE = "season-remove"

    club = models.ForeignKey(Club, models.CASCADE, related_name="revisions", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="revisions")
    action = models.CharField(max_length=24, choices=Action)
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
