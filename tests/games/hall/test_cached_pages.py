"""An evening's pages are cached, and no write may leave one as it was."""

import re

from django.core.cache import cache

from games.ledger.writes import Write
from games.players.editing import edit_player, player_version
from tests import club_evenings as run
from tests.club_evenings import NAMES

PAGES = (
    *("", "room/", "print/", "message/", "players/", "table/?names"),
    *("rounds/1/slips/", "rounds/1/print/", "rounds/1/print-slips/"),
)
OWN_TO_A_VIEW = re.compile(r'name="(key|csrfmiddlewaretoken)" value="[^"]+"')


def rename(player, name):
    player.refresh_from_db()
    unchanged = {"guest": player.guest, "retired": player.retired}
    version = player_version(player)
    edit_player(player.club, Write(), player=player, name=name, version=version, **unchanged)


def test_after_every_kind_of_write_a_cached_page_is_a_fresh_one(owner_client, club):
    evening = run.start(club)
    one, other = run.seat(evening, NAMES[:4], NAMES[4:8])
    anne = club.players.get(name="Anne")
    addresses = [evening.get_absolute_url() + page for page in (*PAGES, f"players/{anne.pk}/")]

    def pages():
        return [OWN_TO_A_VIEW.sub("", owner_client.get(address).text) for address in addresses]

    before = pages()
    for write in (
        lambda: run.play(one, (5, 3, 2, 1)),
        lambda: run.slip(other, (20, 12, 8, 4)),
        lambda: run.slip(other, (12, 20, 8, 4)),
        lambda: run.arrive(evening, "Inès"),
        lambda: rename(anne, "Annemie"),
        lambda: run.leave(evening, "Annemie", plays_out=False),
        lambda: run.close(evening),
    ):
        write()
        kept = pages()
        cache.clear()
        assert kept == pages() != before
        before = kept


def test_a_cached_page_has_a_key_of_its_own_for_every_view(owner_client, club):
    evening = run.start(club)
    run.draw(evening)
    for page in ("players/", f"players/{club.players.first().pk}/", "rounds/1/slips/"):
        views = [owner_client.get(evening.get_absolute_url() + page).text for _ in range(2)]
        first, second = (re.search('name="key" value="([^"]+)"', html)[1] for html in views)
        assert first != second
