"""A suit that a page shows asks to be drawn as text. One that is data stays as it is."""

import re
from html import unescape

import pytest
from django.http import HttpResponse, JsonResponse
from django.urls import reverse

from games.play.entering import Typed
from tests.evenings import play, state_of, url
from tests.forms import press
from wippen_site.middleware.suit_signs import SuitSignsMiddleware

AS_TEXT = "\ufe0e"


def sent(response):
    return SuitSignsMiddleware(lambda request: response)(None).text


@pytest.mark.parametrize(
    "marked",
    [
        "7♥| takes <b>7♣| and 2♠|</b> 3♦|",
        '<textarea placeholder="7♥| x 7♣|">\n7♥ x 7♣ placeholder=&quot;♥&quot;</textarea>♥|',
        '<button value="x 7♣" data-line="7♥">7♣|</button>',
        '<p hx-target="a > b" data-line="7♥">♠|</p>',
        '<option>Zoë ♥</option><script type="application/json">["♥"]</script>',
        "<p>♥&#xFE0E; ♥\ufe0f ♦|</p>",
    ],
)
def test_only_what_is_shown_is_marked_and_only_once(marked):
    once = sent(HttpResponse(marked.replace("|", "")))
    assert once == marked.replace("|", AS_TEXT)
    assert sent(HttpResponse(once)) == once


def test_what_is_no_page_is_left_alone():
    data = JsonResponse({"move": "7♥"}, json_dumps_params={"ensure_ascii": False})
    assert AS_TEXT not in sent(data) + sent(HttpResponse("7♥", content_type="text/plain"))


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_no_page_shows_a_bare_suit(club, owner_client, language):
    match = play(club, manches=[Typed("table: 5♣ K♦ 2♠ 9♥\n4♣")])
    key = state_of(match).manches[0].key
    addresses = ["/nowhere/", "/rules/", "/score/?example=illegal-move"]
    addresses += [reverse("export", args=[club.slug]), url("match-history", match)]
    addresses += [url(name, match, key) for name in ("manche-replay", "manche-correct")]
    for address in addresses:
        page = owner_client.get(address, headers={"Accept-Language": language})
        assert int(page["Content-Length"]) == len(page.content)
        shown = unescape(re.sub(r"(?s)<textarea.*?</textarea>|<[^>]*>", "", page.text))
        assert set(re.findall("(?s)[♠♥♦♣](.)", shown)) == {AS_TEXT}, address


def test_a_form_stores_and_a_file_holds_no_mark(club, owner_client):
    match = play(club, ("Zoë ♥", "Bruno"), [Typed("table: 5♣ K♦ 2♠ 9♥")], title="♠ night")
    press(owner_client.get(url("match-details", match)), "Save", {"note": "10♦"})
    state = state_of(match)
    assert (state.names[0], state.title, state.note) == ("Zoë ♥", "♠ night", "10♦")
    record = owner_client.get(url("match-share", match), {"format": "wippen"}).getvalue().decode()
    assert "5♣" in record
    assert AS_TEXT not in record


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_the_examples_copied_from_the_checker_read_in_it(client, language):
    asking = {"headers": {"Accept-Language": language}}
    examples = re.findall(r"(?s)<pre[^>]*>(.*?)</pre>", client.get("/score/", **asking).text)
    copied = unescape("\n".join(examples))
    assert AS_TEXT in copied
    [marked, _totals], [bare, _totals] = (
        client.post("/score/", {"record": record}, **asking).context["check"].sheets
        for record in (copied, copied.replace(AS_TEXT, ""))
    )
    assert marked.totals == bare.totals
    assert all(total.points for total in marked.totals)
