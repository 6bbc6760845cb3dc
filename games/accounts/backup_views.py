"""The administrator's download of the whole site."""

import shutil
import tempfile

from django.conf import settings
from django.http import FileResponse, HttpRequest
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import access
from games.backups.drafts import draft_in
from games.backups.taking import write_snapshot


@access.administrator
@require_safe
@never_cache
def download(request: HttpRequest) -> FileResponse:
    folder = settings.WIPPEN_DATA_DIR
    with draft_in(folder) as draft:
        write_snapshot(draft)
        # A nameless file goes when the response closes it, however the download ends.
        sent = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        with draft.open("rb") as snapshot:
            shutil.copyfileobj(snapshot, sent)
    sent.seek(0)
    return FileResponse(
        sent,
        as_attachment=True,
        filename=f"wippen-{timezone.localdate()}.sqlite3",
        content_type="application/vnd.sqlite3",
    )
