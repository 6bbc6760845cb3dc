from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.models.clubs import Club, new_secret
from scoring import limits

UPLOAD_LIFE = timedelta(days=1)


class Upload(models.Model):
    """A file between its preview and its import, kept where every server process finds it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="uploads")
    token = models.CharField(max_length=24, unique=True, default=new_secret)
    name = models.CharField(max_length=limits.TITLE)
    data = models.BinaryField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
