"""Keeping a file from its preview until its import."""

from django.db import transaction
from django.utils import timezone

from games.models import Club, Upload
from games.models.uploads import UPLOAD_LIFE
from scoring import limits
from scoring.names import tidy

MOST_WAITING = 3


@transaction.atomic
def keep_upload(club: Club, *, name: str, data: bytes) -> Upload:
    """It changes no score, so it leaves no revision. Forgotten files make way for it."""
    # The club's deletion waits for this, and then takes the file along.
    Club.objects.select_for_update().get(pk=club.pk)
    Upload.objects.filter(created__lte=timezone.now() - UPLOAD_LIFE).delete()
    older = club.uploads.order_by("-pk").values_list("pk", flat=True)[MOST_WAITING - 1 :]
    Upload.objects.filter(pk__in=list(older)).delete()
    return Upload.objects.create(club=club, name=tidy(name)[-limits.TITLE :], data=data)


def drop_upload(upload: Upload) -> None:
    Upload.objects.filter(pk=upload.pk).delete()
