"""The real server among strangers. How long a save takes is for `make trials` to say."""

import re
import resource
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from math import inf
from random import Random
from types import SimpleNamespace

import pytest

from trials.floods import try_floods
from trials.installation import Installation, answer_on
from trials.load import seat
from trials.phone import CLUB, Phone, expect, let_in, new_link, set_up
from wippen_site.settings.database import THREADS

UPLOAD = {"Content-Type": "multipart/form-data; boundary=x", "Content-Length": "9000000"}
LONG_RECORD = "players: Anne, Bruno\n" + "x" * 195_000


@contextmanager
def club_on(site, **variables):
    with site.serving(**variables) as server:
        owner = set_up(server)
        keep, watch = new_link(site, owner, "keep"), new_link(site, owner, "watch")
        table = seat(keep, [server], Random(1))
        table.save()
        yield SimpleNamespace(server=server, owner=owner, keep=keep, watch=watch, table=table)
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    site = Installation(tmp_path_factory.mktemp("floods") / "data")
    with club_on(site) as served:
        served.site = site
        yield served


def cookies_of(phone):
    return {"Cookie": "; ".join(map("=".join, phone.cookies.items()))}


def first_refusal(ask):
    return next(page for page in (ask() for _ in range(300)) if page.status == 429)


def test_the_trial_loses_no_save_among_floods(site):
    rounds = ["made-up sessions", "uploads"]
    floods = try_floods(site, rounds=rounds, seconds=0, history=1, longest_save=inf)
    assert floods.faults == []
    assert floods.statuses == {"made-up sessions": {404: 40}, "uploads": {403: 40}}


def test_a_stranger_is_limited_and_no_recorder_at_the_same_address(site):
    with club_on(site) as served:
        watcher = let_in(served.watch, served.server)
        refusal = first_refusal(lambda: watcher.post("/score/", {"record": LONG_RECORD}))
        assert 1 <= int(refusal.headers["Retry-After"]) <= 4
        assert LONG_RECORD in refusal.text
        first_refusal(lambda: watcher.get(f"{CLUB}export/?format=csv"))
        expect(watcher.get(served.table.url), 200)
        # The same phone is handed the scorekeeper's link.
        expect(watcher.get(served.keep), 302)
        for phone in (served.owner, served.table.phone, watcher):
            phone.hang_up()
            expect(phone.post("/score/", {"record": LONG_RECORD}), 200)
            expect(phone.get(f"{CLUB}export/?format=csv"), 200)


def test_behind_a_proxy_each_visitor_has_an_allowance(sqlite_site):
    with sqlite_site.serving(WIPPEN_URL="http://wippen.example.org") as server:

        def paste(address):
            headers = {"X-Forwarded-For": address}
            return Phone(server).post("/score/", {"record": LONG_RECORD}, headers)

        first_refusal(lambda: paste("203.0.113.7"))
        assert paste("203.0.113.8").status == 200


def test_strangers_who_fill_their_lanes_take_no_thread_from_a_table(shared):
    url, phone = shared.table.url, shared.table.phone
    stranger = Phone(shared.server)
    stranger.get("/sign-in/")
    form = {"Content-Type": "application/x-www-form-urlencoded", **cookies_of(stranger)}
    body = f"username=x&password=y&csrfmiddlewaretoken={stranger.cookies['csrftoken']}"
    with ExitStack() as stack, closing(sqlite3.connect(shared.site.database)) as long_write:
        # Both write, so they keep whichever threads they get.
        long_write.execute("BEGIN IMMEDIATE")
        for request in [("POST", "/sign-in/", body, form)] * 9 + [("GET", shared.watch)] * THREADS:
            stack.enter_context(closing(shared.server.connect())).request(*request)
        hasty = Phone(shared.server, patience=15)
        hasty.cookies = phone.cookies
        expect(hasty.get(url), 200)
        expect(hasty.post(f"{url}check/", {"form": "points", "points-0": 7, "points-1": 4}), 200)


def test_a_poll_with_no_news_passes_waiting_saves_and_keeps_its_connection(shared):
    url, watcher = shared.table.url, let_in(shared.watch, shared.server)
    [version] = set(re.findall(r'data-version="(\d+)"', watcher.get(url).text))
    tables = [seat(shared.keep, [shared.server], Random(seed)) for seed in range(THREADS)]
    with ThreadPoolExecutor(THREADS) as pool:
        with closing(sqlite3.connect(shared.site.database)) as long_write:
            long_write.execute("BEGIN IMMEDIATE")
            saves = [pool.submit(table.save) for table in tables]
            assert not expect(watcher.get(f"{url}poll/?version={version}"), 204).will_close
            assert "data-version" in expect(watcher.get(f"{url}poll/?version=999"), 200).text
        assert all(save.result().landed for save in saves)


@pytest.mark.parametrize("sender", ["nobody", "scorekeeper", "another club's owner"])
def test_an_upload_is_refused_before_it_is_sent(shared, sender):
    phones = {"scorekeeper": shared.table.phone, "another club's owner": shared.owner}
    cookies = cookies_of(phones[sender]) if sender in phones else {}
    path = "/c/other/import/" if "owner" in sender else f"{CLUB}import/"
    with closing(shared.server.connect()) as connection:
        connection.request("POST", path, b"--x", UPLOAD | cookies)
        assert "You may not do that" in expect(answer_on(connection), 403).text
        connection.send(bytes(9_000_000 - 3))
        connection.request("GET", "/rules/")
        expect(answer_on(connection), 200)


def test_the_owners_upload_is_read(shared, tmp_path):
    (file := tmp_path / "long.wippen").write_text("players: Anne, Bruno\n" + "# x\n" * 100_000)
    shared.owner.hang_up()
    expect(shared.owner.upload(f"{CLUB}import/", file), 302)


@pytest.mark.parametrize(("path", "status"), [("/score/", 413), (f"{CLUB}import/", 403)])
def test_a_body_in_chunks_is_cut_short_too(shared, path, status):
    headers = {"Content-Type": UPLOAD["Content-Type"], "Transfer-Encoding": "chunked"}
    with closing(shared.server.connect()) as connection:
        connection.request("POST", path, headers=headers)
        connection.send(b"ffffff\r\n" + bytes(200_001 - 8))
        expect(answer_on(connection), status)


def test_a_heap_of_headers_or_of_unanswered_requests_is_refused(shared):
    assert shared.server.get("/rules/", **{f"X-{n}": "x" for n in range(300)}).status == 400
    with socket.create_connection(("127.0.0.1", shared.server.port), timeout=30) as connection:
        connection.sendall(b"HEAD /rules/ HTTP/1.1\r\nHost: localhost\r\n\r\n" * 100)
        assert connection.makefile("rb").read().count(b"200 OK") <= 16


def test_slow_posts_leave_room_for_a_table_where_files_are_few(sqlite_site, monkeypatch):
    start = Installation.start

    def start_with_few_files(*arguments, **options):
        process = start(*arguments, **options)
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, (256, 256))
        return process

    monkeypatch.setattr(Installation, "start", start_with_few_files)
    with club_on(sqlite_site) as served, ExitStack() as stack:
        for _ in range(300):
            slow = stack.enter_context(closing(served.server.connect()))
            slow.request("POST", "/score/", b"x", {"Content-Length": "1000"})
        assert served.table.save().landed
        served.table.phone.hang_up()
        assert served.table.save().landed


@pytest.mark.parametrize(
    "start",
    [b"GET http://[/ HTTP/1.1", b"POST / HTTP/1.1\r\nContent-Length: " + b"9" * 5000],
    ids=["address", "length"],
)
def test_a_request_that_cannot_be_read_gets_an_answer(shared, start):
    with socket.create_connection(("127.0.0.1", shared.server.port), timeout=30) as connection:
        connection.sendall(start + b"\r\nHost: localhost\r\n\r\n")
        assert connection.recv(100).split()[1] == b"400"
