import secrets
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.accounts import Account
from scoring import limits


def new_secret() -> str:
    return secrets.token_urlsafe(18)


class Club(models.Model):
    name = models.CharField(max_length=limits.NAME)
    slug = models.SlugField(max_length=limits.NAME, unique=True)
    time_zone = models.CharField(max_length=64, default="Europe/Brussels")
    rules = models.JSONField()
    end = models.CharField(max_length=20, default="open")
    public = models.BooleanField(default=False)
    simulated = models.BooleanField(default=False)
    # Counts every write, which tells the daily backup that there is news.
    changes = models.PositiveBigIntegerField(default=0)
    # Keys the cached pages. It is random, since a rollback would take a counter back.
    mark = models.CharField(max_length=24, default=new_secret)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.slug])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    account = models.ForeignKey(Account, models.CASCADE, related_name="memberships")
    owner = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "account"], name="member_once"),)

    def __str__(self) -> str:
        return f"{self.account} in {self.club}"


class Link(models.Model):
    """An unguessable address that lets its holder in without an account."""

    class Kind(models.TextChoices):
        KEEP = "keep", _("Keep score")
        WATCH = "watch", _("Watch")
        INVITE = "invite", _("Become a member")
        EVENING = "evening", _("Keep score at one evening")

    club = models.ForeignKey(Club, models.CASCADE, related_name="links")
    kind = models.CharField(max_length=10, choices=Kind)
    match = models.ForeignKey("games.Match", models.CASCADE, null=True, related_name="links")
    evening = models.ForeignKey("games.Evening", models.CASCADE, null=True, related_name="links")
    secret = models.CharField(max_length=24, unique=True, default=new_secret)
    label = models.CharField(max_length=limits.NAME, blank=True)
    created = models.DateTimeField(default=timezone.now)
    revoked = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.CheckConstraint(
                condition=Q(match=None) | Q(kind="watch"), name="only_watchers_have_a_match"
            ),
        )

    def __str__(self) -> str:
        return self.label or self.get_kind_display()


class Player(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=limits.NAME)
    folded = models.TextField()
    # What version 1 folded the name to, if that differs. Its imports' fingerprints hold it.
    former_folded = models.TextField(blank=True, default="")
    # The upgrade gave this name a number, and the former one still finds the player until a rename.
    namesake = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    # Cannot easily move, so an evening's draw keeps them at one table.
    stays = models.BooleanField(default=False)
    merged_into = models.ForeignKey("self", models.RESTRICT, null=True, related_name="spellings")
    # A known player whom this name may be a slip for, until someone has said whether it is.
    resembles = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    # Derived: a packed `games.ledger.ratings.Career`, empty until the first finished match.
    career = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["club", "folded"], name="one_player_a_name"),
            models.CheckConstraint(condition=~Q(merged_into=F("id")), name="not_merged_into_self"),
        )

    def __str__(self) -> str:
        return self.name


class Season(models.Model):
    class Gives(models.TextChoices):
        POINTS = "points", _("its points")
        WINS = "wins", _("its wins")
        PLACES = "places", _("points for the place")

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.NAME)
    first_day = models.DateField()
    last_day = models.DateField()

    # By matches. Without a number, it is a third of the busiest player's, rounded up.
    least_matches = models.PositiveSmallIntegerField(null=True)

    by_evenings = models.BooleanField(default=False)
    gives = models.CharField(max_length=10, choices=Gives, default=Gives.POINTS)
    place_points = models.JSONField(default=list)
    # Without a number, all evenings count.
    best = models.PositiveSmallIntegerField(null=True)
    for_coming = models.PositiveSmallIntegerField(default=0)
    least_evenings = models.PositiveSmallIntegerField(default=0)
    # The ids of the evenings that do not count.
    left_out = models.JSONField(default=list)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["club", "name"], name="one_season_a_name"),
            models.CheckConstraint(
                condition=Q(first_day__lte=F("last_day")), name="season_runs_forward"
            ),
        )

    def __str__(self) -> str:
        return self.name
