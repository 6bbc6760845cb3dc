"""Removes what has expired, so that neither the database nor its backups carry it for ever."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.backups.databases import open_site
from games.models.uploads import UPLOAD_LIFE, Upload


def purge_expired() -> None:
    now = timezone.now()
    with open_site() as site:
        for expired in (
            Session.objects.using(site.alias).filter(expire_date__lt=now),
            Upload.objects.using(site.alias).filter(created__lte=now - UPLOAD_LIFE),
        ):
            # Looking takes no write lock, and most hours there is nothing.
            if expired.exists():
                expired.delete()
