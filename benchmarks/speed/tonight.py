"""The largest evening in its last round, with a phone at every table."""

from dataclasses import dataclass
from uuid import UUID

from benchmarks.speed.client import Client
from benchmarks.speed.scoring_phone import Phone
from benchmarks.speed.serving import CLUB, Site

MANCHE = (5, 3, 2, 1)


@dataclass
class Table:
    """`name` is its first player's, and `points` are theirs in the evening."""

    phone: Phone
    name: str
    points: int

    def save_manche(self) -> None:
        self.phone.save("points", {f"points-{side}": str(n) for side, n in enumerate(MANCHE)})
        self.points += MANCHE[0]


class Tonight:
    def __init__(self, site: Site) -> None:
        self.site = site
        [(self.pk,)] = site.rows("SELECT MAX(id) FROM games_evening")
        self.url = f"{CLUB}evenings/{self.pk}/"

    def tables(self) -> list[Table]:
        rows = self.site.rows(
            """SELECT uuid, name, (
                SELECT SUM(points) FROM games_seat AS own
                JOIN games_match AS theirs ON theirs.id = own.match_id
                WHERE own.player_id = seat.player_id AND theirs.evening_id = played.evening_id
            ) FROM games_match AS played
            JOIN games_seat AS seat ON seat.match_id = played.id AND position = 0
            JOIN games_player AS player ON player.id = seat.player_id
            WHERE evening_id = ? AND status = 'playing'""",
            self.pk,
        )
        return [Table(self._phone(UUID(uuid)), name, points) for uuid, name, points in rows]

    def _phone(self, match: UUID) -> Phone:
        """It has a session of its own, by the evening's link."""
        [(secret,)] = self.site.rows("SELECT secret FROM games_link WHERE evening_id = ?", self.pk)
        client, url = Client(self.site.owner.port), f"{CLUB}matches/{match}/"
        client.get(f"/l/{secret}/", status=302)
        client.get(url)
        return Phone(self.site, client=client, url=url)
