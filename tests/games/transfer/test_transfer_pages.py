from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from games.clubs.founding import found_club
from games.ledger.writes import Write
from games.models import Player, Upload
from games.play import matches
from games.transfer import import_views
from games.transfer.uploading import MOST_WAITING, keep_upload
from scoring import limits
from tests.evenings import play, url
from tests.files import NOTEBOOK, careers, taken_out

PAGE = "/c/kroon/import/"


def preview(client, text, name="old.csv"):
    file = SimpleUploadedFile(name, text.encode())
    return client.post(PAGE, {"file": file}, follow=True)


def answer(client, shown, **fields):
    given = {"key": "the-first-key", "seen": shown.context["seen"], **fields}
    return client.post(shown.wsgi_request.get_full_path(), given, follow=True)


def test_a_file_is_previewed_then_saved_once_without_choosing_it_again(owner_client, club):
    shown = preview(owner_client, NOTEBOOK)
    assert [side.total for side in shown.context["first"][0].sides] == [13, 9]
    assert "Found 2 matches." in shown.text
    assert not club.matches.exists()
    for _double_tap in range(2):
        assert "Added 2 matches." in answer(owner_client, shown, save="").text
    assert (club.matches.count(), Upload.objects.count()) == (2, 0)
    assert "2 matches are in the club already" in preview(owner_client, NOTEBOOK).text


def test_pasted_cells_with_an_error_can_be_mended(owner_client, club):
    cells = "Anne\tBruno\r\n6\t5\r\n7\t4\r\n8\t<i>\r\n"
    shown = owner_client.post(PAGE, {"text": cells}, follow=True)
    assert "Row 4" in shown.text
    assert "Column “Bruno”" in shown.text
    assert "<i>" not in shown.text
    assert answer(owner_client, shown, save="").status_code == 422
    assert not club.matches.exists()
    again = owner_client.get(PAGE, {"mend": shown.context["mend"]})
    assert again.context["form"]["text"].value() == cells


def test_a_changed_guess_is_shown_before_it_is_saved(owner_client, club):
    shown = answer(owner_client, preview(owner_client, NOTEBOOK), save="", split="row")
    assert (shown.status_code, shown.context["fresh"], club.matches.count()) == (422, 3, 0)
    answer(owner_client, shown, save="", split="row")
    assert club.matches.count() == 3


def test_a_lookalike_can_be_matched_to_the_known_player(owner_client, club):
    play(club, ("Annie", "Bruno"))
    annie, bruno = club.players.order_by("name")
    shown = preview(owner_client, NOTEBOOK)
    assert "Did you mean Annie?" in shown.text
    clash = answer(owner_client, shown, save="", **{"is:anne": bruno.pk})
    assert (clash.status_code, "are both Bruno" in clash.text) == (422, True)
    answer(owner_client, shown, save="", **{"is:anne": annie.pk, "is:chloe": "²"})
    assert sorted(careers(club)) == ["Annie", "Bruno", "Chloé"]


def test_a_long_preview_says_how_much_it_leaves_out(owner_client):
    shown = preview(owner_client, "match,Anne,Bruno\n" + "".join(f"{n},6,5\n" for n in range(100)))
    assert "60 more matches are not shown" in shown.text


@pytest.mark.parametrize("given", [{}, {"file": SimpleUploadedFile("empty.csv", b"")}])
def test_nothing_to_read_is_refused(owner_client, given):
    assert owner_client.post(PAGE, given).status_code == 422


def test_an_upload_may_be_as_large_as_the_limit_and_no_larger(owner_client):
    for extra, status in ((0, 302), (1, 413)):
        file = SimpleUploadedFile("old.csv", b" " * (limits.UPLOAD_BYTES + extra))
        assert owner_client.post(PAGE, {"file": file}).status_code == status
    assert Upload.objects.count() == 1


def test_uploads_do_not_pile_up_or_cross_clubs(owner_client, club):
    other = found_club(name="Other")
    kept = [keep_upload(other, name="old.csv", data=NOTEBOOK.encode()) for _ in range(5)]
    assert Upload.objects.count() == MOST_WAITING
    response = owner_client.get(PAGE, {"upload": kept[-1].token}, follow=True)
    assert "no longer waiting" in response.text


def test_an_import_is_listed_and_can_be_undone(owner_client, club):
    listed = answer(owner_client, preview(owner_client, NOTEBOOK), save="")
    address = reverse("import-undo", args=[club.slug, club.imports.get().pk])
    assert address in listed.text
    assert "2 matches are hidden" in owner_client.post(address, follow=True).text
    assert "undone already" in owner_client.post(address, follow=True).text
    assert careers(club) == {}


def test_a_download_is_the_export_under_a_plain_name(owner_client, club):
    match = play(club, manches=[(6, 5)], title='"\r\né', played=date(2026, 3, 13))
    play(club)
    whole = owner_client.get("/c/kroon/export/?format=csv")
    assert whole["Content-Disposition"] == 'attachment; filename="kroon.csv"'
    assert whole.getvalue() == taken_out(club, "csv")
    one = owner_client.get(url("match-share", match), {"format": "wippen"})
    assert one["Content-Disposition"].endswith(f'"kroon-2026-03-13-{match.uuid.hex[:8]}.wippen"')
    assert one.getvalue().count(b"players:") == 1
    assert owner_client.get("/c/kroon/export/?format=pdf").status_code == 404
    matches.set_hidden(club, Write(), match=match, hidden=True)
    assert owner_client.get(url("match-share", match), {"format": "csv"}).status_code == 404


def test_the_result_for_a_chat_puts_the_winner_first(owner_client, club):
    match = play(club, ("Anne", "<b>"), [(6, 5), (2, 9)], finish=True, played=date(2026, 3, 13))
    page = owner_client.get(url("match-share", match))
    assert "🃏 De Kroon · 13 Mar 2026\n🏆 &lt;b&gt;: 14 (5 + 9)\n2. Anne: 8 (6 + 2)<" in page.text


def test_large_files_are_read_one_at_a_time(club, owner_client):
    padded = b"players: Anne, Bruno\n" + (b"#" * 999 + b"\n") * 500
    address = reverse("import", args=[club.slug])
    address += f"?upload={keep_upload(club, name='big.wippen', data=padded).token}"
    with import_views._READING_A_LARGE_FILE:
        assert owner_client.get(address).status_code == 429
    assert [owner_client.get(address).status_code for _ in range(2)] == [200, 200]


def test_a_large_clubs_players_stand_once_in_the_preview_and_are_typed(owner_client, club):
    Player.objects.bulk_create(
        Player(club=club, name=f"Speler {n}", folded=f"speler {n}") for n in range(300)
    )
    shown = preview(owner_client, NOTEBOOK)
    assert shown.text.count("Speler 123") == 1
    slip = answer(
        owner_client, shown, save="", **{"typed:anne": "Spelr 7", "typed:bruno": "Speler 8"}
    )
    assert (slip.status_code, careers(club)) == (422, {})
    assert 'value="Spelr 7"' in slip.text
    assert "selected>The club&#x27;s Speler 8<" in slip.text
    answer(owner_client, shown, save="", **{"typed:anne": "speler 7", "typed:bruno": ""})
    assert sorted(careers(club)) == ["Bruno", "Chloé", "Speler 7"]
