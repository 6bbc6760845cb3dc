"""Whether a poll has anything to tell. The server asks, to choose the poll's lane."""

from uuid import UUID

from django.db import connection
from django.db.models import BigIntegerField

# Every poll asks one of these, and compiling a filter takes ten times as long as running it.
_OF_A_MATCH = """
    SELECT played.version FROM games_match AS played
    JOIN games_club AS club ON club.id = played.club_id
    WHERE club.slug = %s AND played.uuid = %s
"""
_OF_AN_EVENING = """
    SELECT evening.version FROM games_evening AS evening
    JOIN games_club AS club ON club.id = evening.club_id
    WHERE club.slug = %s AND evening.id = %s
"""


def has_news(*, slug: str, seen: int, uuid: UUID | None = None, pk: int = 0) -> bool:
    """A polled route names a match by its `uuid`, or an evening by its `pk`."""
    if pk > BigIntegerField.MAX_BIGINT:
        return True
    question, name = (_OF_A_MATCH, uuid.hex) if uuid else (_OF_AN_EVENING, pk)
    with connection.cursor() as cursor:
        cursor.execute(question, [slug, name])
        return bool(cursor.fetchone() != (seen,))
