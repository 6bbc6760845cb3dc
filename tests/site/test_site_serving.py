import json
import re
import resource
import signal
import socket
import sqlite3
from contextlib import closing

import pytest
from django.templatetags.static import static


def health(server):
    response = server.get("/health/")
    return response.status, json.loads(response.text)["status"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_new_site_prints_its_link_serves_and_stops_cleanly(site, stop):
    with site.serving() as server:
        assert re.search(rf"http://127.0.0.1:{server.port}/setup/\w+/", server.banner)
        assert health(server) == (200, "ok")
        assert server.get("/health/", Host="stranger.example").status == 400
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
    assert "Traceback" not in server.log.read_text()


def test_a_request_under_way_is_answered_before_the_server_stops(sqlite_site):
    with sqlite_site.serving() as server, closing(sqlite3.connect(sqlite_site.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with closing(server.connect()) as waiting:
            waiting.request("GET", "/health/")
            # Connections are taken in order, so this answer means that the first has been read.
            server.get(static("games/icon.svg"))
            server.process.terminate()
            other.rollback()
            assert waiting.getresponse().status == 200
        assert server.process.wait(30) == 0


def test_a_port_in_use_is_named_before_any_data_is_touched(sqlite_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in sqlite_site.refusal("serve", "--port", port)
    assert not sqlite_site.folder.exists()


def test_the_demo_leaves_real_data_alone_and_nothing_behind(sqlite_site, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    real = tmp_path / "real.sqlite3"
    with sqlite_site.serving("--demo", TMPDIR=scratch, DATABASE_URL=f"sqlite:///{real}") as server:
        assert server.get("/c/demo/leaderboard/").status == 200
    assert not sqlite_site.folder.exists()
    assert not real.exists()
    assert not list(scratch.iterdir())


def test_a_huge_body_is_refused_before_it_is_sent_and_after(sqlite_site):
    with sqlite_site.serving() as server:
        for headers, body in [
            ({"Content-Length": 10**12}, None),
            ({"Content-Length": 10**12, "Expect": "100-continue"}, None),
            ({"Connection": "close"}, bytes(30_000_000)),
        ]:
            with closing(server.connect()) as connection:
                connection.request("POST", "/score/", body, headers)
                response = connection.getresponse()
                assert response.status == 413
                assert "200 kB" in response.read().decode()


def test_a_connection_serves_on_after_a_refused_body(sqlite_site):
    with sqlite_site.serving() as server, closing(server.connect()) as connection:
        connection.request("POST", "/score/", b"GET /rules/ HTTP/1.1\r\n\r\n" * 20_000)
        assert b"200 kB" in connection.getresponse().read()
        connection.request("GET", "/health/")
        assert json.load(connection.getresponse()) == {"status": "ok"}


def test_health_knows_a_locked_database_and_a_removed_one(sqlite_site):
    with sqlite_site.serving() as server:
        with closing(sqlite3.connect(sqlite_site.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert health(server) == (503, "locked")
        moved = sqlite_site.database.rename(sqlite_site.folder / "moved")
        assert server.get("/health/").status == 503
        moved.rename(sqlite_site.database)
        assert health(server) == (200, "ok")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits a running process")
def test_health_knows_a_disk_that_takes_no_more(sqlite_site):
    with sqlite_site.serving() as server:
        assert health(server) == (200, "ok")
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        assert health(server) == (503, "full")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert health(server) == (200, "ok")


def test_behind_https_cookies_are_secure_and_links_public(sqlite_site):
    with sqlite_site.serving(WIPPEN_URL="https://wippen.example.org") as server:
        [setup] = re.findall(r"https://wippen.example.org(/setup/\w+/)", server.banner)
        page = server.get(setup, Host="wippen.example.org")
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"]
        plain = server.get("/rules/", Host="wippen.example.org", **{"X-Forwarded-Proto": "http"})
        assert plain.headers["Location"] == "https://wippen.example.org/rules/"
