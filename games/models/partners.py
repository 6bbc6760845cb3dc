from django.db import models

from games.models.clubs import Club


class Partners(models.Model):
    """Derived: how two or three players have done together, in the matches that count."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="partners", db_index=False)
    # Their ids from the lowest up, with spaces between.
    players = models.CharField(max_length=64)
    matches = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    shared = models.IntegerField(default=0)
    opponents = models.IntegerField(default=0)
    beaten_halves = models.IntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "players"], name="partners_once"),)

    def __str__(self) -> str:
        return self.players
