import pytest

from games.models import Account, Membership, Season
from games.standings.seasons.services import version_of
from tests.evenings import PASSWORD
from tests.games.standings.reader import CLUB, WINTER, evening, winter, words


def test_only_a_seasons_whole_table_names_its_champions(club, owner_client):
    evening(club, "ABCD", times=5)
    address = f"leaderboard/?season={winter(club).pk}"
    assert "A, C are joint champions." in words(owner_client, address)
    assert "A, C are joint champions." in words(owner_client, "seasons/")
    assert "champion" not in words(owner_client, address + "&players=4")


def test_an_owner_adds_changes_and_removes_a_season_once(club, owner_client):
    for _ in range(2):
        assert (
            owner_client.post(CLUB + "seasons/new/", WINTER | {"key": "a" * 16}).status_code == 302
        )
    season = Season.objects.get()
    address, changed = f"{CLUB}seasons/{season.pk}/", WINTER | {"version": version_of(season)}
    assert owner_client.post(address, changed | {"name": "Lent"}).status_code == 302
    late = owner_client.post(address, changed | {"name": "Carnival"})
    assert (late.status_code, "“Lent”" in late.text, "Carnival" in late.text) == (422, True, True)
    for _ in range(2):
        assert (
            "is removed"
            in owner_client.post(address + "remove/", {"key": "b" * 16}, follow=True).text
        )
    assert not Season.objects.exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [({"name": "wínter"}, "already a season"), ({"last": "2023-12-31"}, "comes before the first")],
)
def test_an_impossible_season_is_refused(club, owner_client, change, message):
    winter(club)
    response = owner_client.post(CLUB + "seasons/new/", WINTER | {"name": "Spring"} | change)
    assert (response.status_code, message in response.text) == (422, True)
    assert Season.objects.count() == 1


def test_a_member_cannot_add_a_season(club, client):
    member = Account.objects.create_user("Mia", PASSWORD)
    Membership.objects.create(club=club, account=member)
    client.force_login(member)
    assert client.post(CLUB + "seasons/new/", WINTER).status_code == 403
