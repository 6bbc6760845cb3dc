"""The pages of the largest evening and of a long season."""

import secrets
from itertools import cycle

from benchmarks.speed import evening_sizes as sizes
from benchmarks.speed.client import first_form
from benchmarks.speed.jobs import opening
from benchmarks.speed.pages import Page
from benchmarks.speed.serving import CLUB
from benchmarks.speed.timing import Job
from benchmarks.speed.tonight import Tonight


def evening_pages(tonight: Tonight) -> list[Page]:
    """Every table saves a manche first, so that the room shows the whole standing."""
    site, url, tables = tonight.site, tonight.url, tonight.tables()
    for table in tables:
        table.save_manche()
    [(season,)] = site.rows("SELECT id FROM games_season WHERE name = ?", sizes.SEASON)
    [(player, name)] = site.rows(
        "SELECT player_id, name FROM games_player JOIN games_attendance"
        " ON player_id = games_player.id WHERE evening_id = ? ORDER BY player_id LIMIT 1",
        tonight.pk,
    )
    [(version,)] = site.rows("SELECT version FROM games_evening WHERE id = ?", tonight.pk)
    room, last, phone = f"{url}room/", f"{url}rounds/{sizes.ROUNDS}/", tables[0].phone
    return [
        Page("room's poll", f"{room}?version={version}", "", most=6, status=204),
        Page("room", room, "</i> <span>"),
        Page("room's news", f"{room}?version=", "</i> <span>"),
        Page("evening", url, name),
        Page("a player's rounds", f"{url}players/{player}/", name),
        Page("names to tap", f"{url}table/?names", name),
        Page("a table's match", phone.url, tables[0].name, phone=phone),
        Page("who is here", f"{url}players/", name),
        Page("form for the slips", f"{last}slips/", name),
        Page("printed draw", f"{last}print/", name),
        Page("printed slips", f"{last}print-slips/", name),
        Page("printed result", f"{url}print/", name),
        Page("message", f"{url}message/", name),
        Page("new evening", f"{CLUB}evenings/new/", name),
        Page("evenings", f"{CLUB}evenings/", url),
        Page("season", f"{CLUB}seasons/{season}/table/", name),
        Page("a player's season", f"{CLUB}seasons/{season}/players/{player}/", name),
        Page("seasons", f"{CLUB}seasons/", sizes.SEASON),
        Page("player with evenings", f"{CLUB}players/{player}/", url),
    ]


def opening_after_a_slip(tonight: Tonight, page: Page) -> Job:
    """A correction outdates the club's pages and the evening's. A table gets another dealer."""
    owner, path = tonight.site.owner, f"{tonight.url}rounds/{sizes.ROUNDS - 1}/slips/"
    for turn, request in zip(cycle((0, 1)), opening(tonight.site, page), strict=False):
        if page.phone:
            page.phone.save("dealer", {"dealer": str(turn)})
        seen = first_form(owner.get(path))["seen-1"]
        slip = {f"total-1-{side}": "11" for side in range(1, 4)} | {"total-1-0": str(14 + turn)}
        owner.post(path, {**slip, "seen-1": seen, "key": secrets.token_hex(16)}, status=302)
        yield request
