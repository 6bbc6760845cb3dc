"""The television follows a chain of rematches, however much of it arrives between two polls."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from games.ledger.writes import Write
from games.models import Link
from games.play import matches
from games.play.undoing import undo
from tests.evenings import add_manche, play, url


class Television:
    """Does what htmx and `scoreboard.js` do with the answers."""

    def __init__(self, match, only=(None,)):
        self.client = Client()
        for watched in only:
            link = Link.objects.create(club=match.club, kind="watch", match=watched)
            self.client.get(reverse("link", args=[link.secret]))
        self.open(url("scoreboard", match))

    def open(self, address):
        self.address = address.partition("?")[0]
        self.board = self.client.get(address).text

    def poll(self):
        return self.client.get(re.search('hx-get="(.*?)"', self.board)[1])

    def settle(self):
        for _ in range(6):
            answer = self.poll()
            if answer.status_code == 204:
                return self.address
            if answer.status_code == 404:
                self.open(re.search('data-back="(.*?)"', self.board)[1])
            elif "HX-Redirect" in answer:
                self.open(answer["HX-Redirect"])
            else:
                self.board = answer.text
        pytest.fail("The television never comes to rest.")


def rematch(match, end=matches.finish):
    begun = matches.rematch(match.club, Write(), match=match).match
    add_manche(begun, (3, 8))
    if end:
        end(match.club, Write(), match=begun)
    return begun


@pytest.fixture
def first(club):
    return play(club, manches=[(7, 4)])


@pytest.mark.parametrize("end", [matches.finish, matches.abandon, None])
@pytest.mark.parametrize("between", [0, 2])
def test_it_moves_on_to_the_latest_match_whatever_its_status(first, between, end):
    television, latest = Television(first), first
    for _ in range(between):
        latest = rematch(latest)
    latest = rematch(latest, end)
    assert television.settle() == url("scoreboard", latest)


def test_it_does_not_miss_a_rematch_that_arrives_while_it_moves_on(first):
    television = Television(first)
    second = rematch(first)
    onward = television.poll()["HX-Redirect"]
    third = rematch(second)
    television.open(onward)
    assert television.settle() == url("scoreboard", third)


def test_it_goes_no_further_than_its_links_reach(first):
    second = rematch(first)
    third = rematch(second)
    rematch(third)
    alone, two = Television(first, [first]), Television(first, [first, third])
    matches.abandon(first.club, Write(), match=first)
    assert (alone.settle(), two.settle()) == (url("scoreboard", first), url("scoreboard", third))


def test_an_old_match_that_was_opened_on_purpose_stays(first):
    rematch(first)
    assert Television(first).settle() == url("scoreboard", first)


@pytest.mark.parametrize("is_empty", [False, True])
def test_it_comes_back_after_an_undone_rematch(club, first, is_empty):
    television = Television(first)
    second = matches.rematch(club, Write(), match=first).match if is_empty else rematch(first)
    start = matches.start(club, Write(), players=("Anne", "Chloé"), previous=second)
    assert television.settle() == url("scoreboard", start.match)
    undo(club, Write(), match=start.match, key=start.key)
    assert television.settle() == url("scoreboard", second)
