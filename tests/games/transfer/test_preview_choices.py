"""The preview's grid and questions, and that it saves what it showed."""

import re
from html import unescape

import pytest
from django.conf import settings

from games.transfer import importing
from tests.doubles import D, E, imported, shown
from tests.files import careers
from tests.forms import press
from tests.games.transfer.test_transfer_pages import answer, preview

WITH_MIA = f"date,Rita,Jef,Mia\n{D},7,4,1\n"
ONE = f"date,Rita,Jef\n{D},7,4\n"
MIA = "column:::Mia"


def link(page, words):
    return unescape(re.search(rf'<a href="([^"]*)"[^>]*>{words}<', page.text)[1])


def test_choices_are_kept_in_another_language_also_after_a_refusal(owner_client, club):
    refused = answer(owner_client, preview(owner_client, WITH_MIA), save="", **{MIA: "left-out"})
    assert refused.status_code == 422
    french = owner_client.get(link(refused, "Français"), follow=True)
    assert french.client.cookies[settings.LANGUAGE_COOKIE_NAME].value == "fr"
    assert '<option value="left-out" selected>' in french.text
    press(french, "Importer 1 partie")
    assert shown(club) == [f"{D} Rita 7, Jef 4"]


def test_the_preview_says_what_it_remembers_and_can_do_without(owner_client, club):
    chosen = press(preview(owner_client, WITH_MIA), "Read it again", {MIA: "left-out"})
    press(chosen, "Import 1 match")
    later = preview(owner_client, f"{WITH_MIA}{E},6,5,2\n")
    assert later.context["remembered"] == ["“Mia”: Left out"]
    for afresh in (
        owner_client.get(link(later, "Read it without these choices")),
        press(later, "Read it again", {MIA: ""}),
    ):
        assert (afresh.context["remembered"], len(afresh.context["doubles"].shown)) == ([], 1)
    press(later, "Import 1 match")
    assert sorted(careers(club)) == ["Jef", "Rita"]


def test_a_doubtful_column_is_named_above_the_grid(owner_client, club):
    page = preview(owner_client, "Rita,Jef,Pot\n7,4,2\n6,5,2\n").text
    assert page.index("not sure what is under: Pot") < page.index("How it was read")
    assert "not sure" not in preview(owner_client, ONE).text


def test_what_reads_the_same_is_saved_at_once(owner_client, club):
    chosen = press(preview(owner_client, WITH_MIA), "Read it again", {MIA: "left-out"})
    press(chosen, "Import 1 match")
    without_mia = preview(owner_client, f"{ONE}{E},6,5\n")
    press(without_mia, "Import 1 match", {"column:::Rita": "scores"})
    assert club.matches.count() == 2
    assert "“Mia”: Left out" in preview(owner_client, WITH_MIA).context["remembered"]


def test_a_name_is_matched_and_remembered_with_nothing_to_add(owner_client, club):
    imported(club, ONE)
    respelt = ONE.replace("Rita", "Margriet")
    page = preview(owner_client, respelt)
    assert "Did you mean Rita?" in page.text
    rita = club.players.get(name="Rita")
    saved = press(page, "Save these choices", {"is:margriet": rita.pk})
    assert "These choices are remembered" in owner_client.get(saved.url).text
    press(preview(owner_client, f"{respelt}{E},6,5\n"), "Import 1 match")
    assert careers(club)["Rita"][0].matches == 2


def test_all_of_a_kind_are_answered_at_once_and_one_otherwise(owner_client, club):
    sheet = "date,Rita,Jef\n" + "".join(f"2026-03-{day},7,4\n" for day in (13, 14, 15))
    imported(club, sheet)
    page = press(preview(owner_client, sheet.replace("7,4", "7,5")), "Take all without a warning")
    page = press(page, "Read it again", {"change:3": "leave"})
    assert "Changed 2 matches." in owner_client.get(press(page, "Save these choices").url).text
    assert [line[-1] for line in shown(club)] == ["5", "4", "5"]


def test_the_site_takes_only_so_many_changes(owner_client, club, monkeypatch):
    monkeypatch.setattr(importing, "MOST_CHANGES_ON_SITE", 1)
    imported(club, f"{ONE}{E},7,4")
    page = preview(owner_client, f"{ONE}{E},7,4".replace("7,4", "7,5"))
    refused = press(page, "Save these choices", {"change:2": "take", "change:3": "take"})
    assert (refused.status_code, "wippen import" in refused.text) == (422, True)
    assert press(refused, "Save these choices", {"change:3": "leave"}).status_code == 302
    assert [line[-1] for line in shown(club)] == ["5", "4"]


def test_the_preview_comes_again_if_the_club_has_changed_what_it_showed(owner_client, club):
    page = preview(owner_client, f"{ONE}{E},6,5\n")
    imported(club, ONE.replace("Rita", "Els"))
    page = press(page, "Import 2 matches")
    assert (page.status_code, club.matches.count(), page.context["fresh"]) == (422, 1, 1)
    imported(club, "date,Wout,Noël\n2020-01-01,7,4")
    answer(owner_client, page, save="", **{"double:2": "add"})
    assert club.matches.count() == 4


@pytest.mark.parametrize(
    "fields",
    [
        {"column:x": "date", "column:²::Mia": "nothing", "column:9" + "9" * 30 + "::A": "date"},
        {"double:": "take", "changes": "<i>", "all": "change:<i>", "split": "\t"},
        {"ignore": "\t<i>", "is:mia": "9" * 40, "column:::\t": "left-out"},
    ],
)
def test_odd_fields_do_no_harm(owner_client, club, fields):
    page = answer(owner_client, preview(owner_client, WITH_MIA), again="", **fields)
    assert (page.status_code, "<i>" in page.text, club.matches.count()) == (200, False, 0)
