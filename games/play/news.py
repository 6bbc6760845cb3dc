"""Whether a poll has anything to tell. The server asks, to choose the poll's lane."""

from uuid import UUID

from django.db import connection

# Every poll asks this, and compiling a filter takes ten times as long as running it.
_VERSION = """
    SELECT played.version FROM games_match AS played
    JOIN games_club AS club ON club.id = played.club_id
    WHERE club.slug = %s AND played.uuid = %s
"""


def has_news(*, slug: str, uuid: UUID, seen: int) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_VERSION, [slug, uuid.hex])
        return bool(cursor.fetchone() != (seen,))
