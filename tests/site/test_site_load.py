import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

from trials.audit import saves_astray
from trials.load import seat, try_load
from trials.phone import Phone, new_link, set_up
from wippen_site.settings.database import THREADS


def test_tables_that_save_at_once_lose_nothing_and_double_nothing(site):
    processes = 2 if "DATABASE_URL" in site.variables else 1
    load = try_load(site, processes=processes, tables=8, watchers=16, saves=15)
    assert load.faults == []
    forms = {save.form for table in load.tables for save in table.acknowledged}
    assert forms == {"start", "count", "points", "typed", "finish", "rematch"}
    assert load.repeats
    assert load.processor_seconds > 0
    assert load.waits["poll with news"]


def test_saves_that_wait_for_the_lock_hold_up_no_reader(sqlite_site):
    with sqlite_site.serving() as server, ThreadPoolExecutor(THREADS + 4) as pool:
        owner = set_up(server)
        link = new_link(sqlite_site, owner, "keep")
        tables = [seat(link, [server], Random(seed)) for seed in range(THREADS + 4)]
        with closing(sqlite3.connect(sqlite_site.database)) as long_write:
            long_write.execute("BEGIN IMMEDIATE")
            saves = [pool.submit(table.save) for table in tables]
            reader = Phone(server)
            reader.cookies = owner.cookies
            assert {reader.get("/c/trial/leaderboard/").status for _ in range(20)} == {200}
            assert not any(save.done() for save in saves)
        assert all(save.result().landed for save in saves)
    assert saves_astray(sqlite_site, tables) == []
