from django.db import models
from django.utils import timezone

from games.models.matches import KEY_LENGTH, Match


class LateSave(models.Model):
    """An entry that reached its table after a redraw, a slip or the closing."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="late_saves")
    key = models.CharField(max_length=KEY_LENGTH)
    after = models.CharField(max_length=KEY_LENGTH, blank=True)
    lineup = models.CharField(max_length=KEY_LENGTH)
    # All the match's manches, as the phone had them with this entry.
    manches = models.JSONField()
    # Until the secretary has taken it or left it.
    waiting = models.BooleanField(default=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.key} for {self.match}"
