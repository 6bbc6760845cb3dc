from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.clubs import Club, Player
from scoring import limits


class Evening(models.Model):
    """Its settings. Lists of players hold the ids of spellings, so that a merge can be undone."""

    class Sides(models.TextChoices):
        ALONE = "alone", _("each alone")
        DRAWN_PARTNERS = "drawn_partners", _("partners drawn in every round")
        FIXED_PAIRS = "fixed_pairs", _("fixed pairs")

    club = models.ForeignKey(Club, models.CASCADE, related_name="evenings", db_index=False)
    day = models.DateField()
    title = models.CharField(max_length=limits.NAME, blank=True)
    table_size = models.PositiveSmallIntegerField(default=4)
    sides = models.CharField(max_length=20, choices=Sides, default=Sides.ALONE)
    planned_rounds = models.PositiveSmallIntegerField(default=3)
    rules = models.JSONField()
    end = models.CharField(max_length=20, default="4 manches")
    by_standing = models.BooleanField(default=False)
    sit_out = models.BooleanField(default=False)
    by_wins = models.BooleanField(default=False)
    # The first of a pair is the one whose results it keeps, should both have played before.
    pairs = models.JSONField(default=list)
    # The tables of the rounds that have not begun, as the last mixed draw foresaw them.
    plan = models.JSONField(default=list)
    closed = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    # Moves on with all that its pages show, its tables' scores included.
    version = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = (models.Index(fields=["club", "day"], name="evenings_by_day"),)

    def __str__(self) -> str:
        return self.title or str(self.day)

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.club.slug, self.pk])

    @property
    def stamp(self) -> str:
        """A cache key's part that changes with every write to it."""
        return f"{self.pk}:{self.version}"


class Attendance(models.Model):
    """Someone who came. They are `present` until they leave."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances", db_index=False)
    entered_as = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    present = models.BooleanField(default=True)

    # Derived, like all that follows: `entered_as` after any merges.
    player = models.ForeignKey(Player, models.RESTRICT, related_name="attendances")
    # Only while the evening is closed and not hidden. The figures are fractions, such as "63/4".
    rank = models.PositiveSmallIntegerField(null=True)
    points = models.TextField(blank=True)
    wins = models.TextField(blank=True)
    # Numbers the lines of the standing, so the two of a fixed pair share it.
    line = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["evening", "player"], name="came_once"),)

    def __str__(self) -> str:
        return f"{self.player} at {self.evening}"


class Round(models.Model):
    """One draw. Its tables are its matches, whose seats say who sat where."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    out = models.JSONField(default=list)
    # For each who left during a match: {"player": id, "table": number, "with": the ids there then}.
    leavers = models.JSONField(default=list)
    # It was drawn again or dropped. It stays, since a phone without a network may have played it.
    replaced = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["evening", "number"],
                condition=models.Q(replaced=False),
                name="round_drawn_once",
            ),
        )

    def __str__(self) -> str:
        return f"round {self.number} of {self.evening}"
