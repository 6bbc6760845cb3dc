"""Which of the server's work steps aside for a save."""

from threading import Event
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.db import connection

from games.backups.databases import open_draft
from games.display import right_of_way
from games.display.right_of_way import Urgent
from wippen_site.serving import lanes, upkeep

POLL = f"/c/kroon/matches/{UUID(int=1)}/poll/"


class AtOnce:
    def __init__(self, threads):
        pass

    def add(self, sender, job):
        job()


@pytest.fixture
def steps(monkeypatch):
    steps = []

    def give_way(to=tuple(Urgent)):
        if Urgent.SAVE in to:
            steps.append("gives way")

    monkeypatch.setattr(right_of_way, "give_way", give_way)
    monkeypatch.setattr(upkeep, "give_way", give_way)
    return steps


@pytest.fixture
def poll(monkeypatch, steps):
    def poll(*, news, records=None):
        monkeypatch.setattr(lanes, "Lane", AtOnce)
        monkeypatch.setattr(lanes.Lookups, "ask", lambda self, question: question())
        monkeypatch.setattr(lanes, "has_news", lambda **where: news)
        monkeypatch.setattr(lanes.recorders, "may_record", lambda session: records)
        headers = {} if records is None else {"COOKIE": "sessionid=" + "a" * 32}
        request = SimpleNamespace(command="GET", path=POLL, query="version=1", headers=headers)
        request.error, request.stranger, request.length = None, None, 0
        request.channel = SimpleNamespace(
            requests=[request], addr=["127.0.0.1"], service=lambda: steps.append("served")
        )
        lanes.Lanes().add_task(request.channel)
        return steps

    return poll


def test_a_strangers_poll_with_no_news_waits_for_no_save(poll):
    assert poll(news=False) == ["served"]


def test_a_strangers_news_does(poll):
    assert poll(news=True) == ["gives way", "served"]


def test_a_recorders_news_waits_only_while_the_session_is_new(poll):
    assert poll(news=True, records=True) == ["gives way", "served"]


def test_the_daily_backup_gives_way_but_not_where_it_may_hold_a_lock(
    transactional_db, monkeypatch, steps, tmp_path
):
    def back_up(stopped):
        with open_draft(tmp_path / "draft") as draft:
            for name, database in {"usual": connection, "beside": draft}.items():
                with database.cursor() as cursor:
                    cursor.execute("SELECT 1")
                steps.append(name)
        connection.close()

    monkeypatch.setattr(upkeep, "keep_backing_up", back_up)
    (thread := upkeep.Upkeep(Event())).start()
    thread.join()
    assert steps == ["usual", "gives way", "beside"]
