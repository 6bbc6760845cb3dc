"""The one thread that reads every connection does no needless work, and misses none."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from waitress import wasyncore
from waitress.adjustments import Adjustments

from games.display import right_of_way
from games.display.right_of_way import Urgent
from wippen_site.serving import loop as loop_module
from wippen_site.serving.channel import Channel
from wippen_site.serving.loop import Loop


class End(wasyncore.dispatcher):
    asked, heard, unsent, listens = 0, b"", b"", True

    def readable(self):
        self.asked += 1
        return self.listens

    def writable(self):
        return bool(self.unsent)

    def handle_read(self):
        self.heard += self.recv(100)

    def handle_write(self):
        self.unsent = self.unsent[self.send(self.unsent) :]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(loop_module, "time", clock)
    monkeypatch.setattr(loop_module, "ROLL_CALL", 0.01)
    return clock


@pytest.fixture
def loop(clock):
    return Loop()


@pytest.fixture
def pair():
    with ExitStack() as stack:
        yield lambda: [stack.enter_context(end) for end in socket.socketpair()]


@pytest.fixture
def connect(loop, pair):
    def connect():
        ours, theirs = pair()
        theirs.settimeout(5)
        return End(ours, loop.sockets), theirs

    return connect


def test_an_idle_connection_is_asked_only_at_the_roll_call(loop, connect, clock):
    (idle, _), (busy, phone) = connect(), connect()
    for _ in range(5):
        phone.send(b"x")
        loop.turn()
    assert (idle.asked, busy.heard) == (1, b"xxxxx")
    clock.now += 1
    loop.turn()
    assert idle.asked == 2


def test_a_connection_that_is_being_served_is_answered_and_then_read_again(loop, connect):
    end, phone = connect()
    phone.send(b"1")
    loop.turn()
    end.listens = False
    phone.send(b"2")
    loop.turn()
    end.unsent = b"answer"
    loop.turn()
    assert (phone.recv(100), end.heard) == (b"answer", b"1")
    end.listens = True
    loop.turn()
    assert end.heard == b"12"


def test_a_new_connection_is_read_under_the_number_of_a_closed_one(loop, connect):
    old, _ = connect()
    loop.turn()
    [number] = loop.sockets
    old.close()
    new, phone = connect()
    assert loop.sockets == {number: new}
    phone.send(b"x")
    loop.turn()
    assert new.heard == b"x"


def test_long_work_waits_until_a_crowd_has_been_read(loop, connect, monkeypatch):
    told = []
    monkeypatch.setattr(right_of_way, "begin", lambda work: told.append(("begin", work)))
    monkeypatch.setattr(right_of_way, "end", lambda work: told.append(("end", work)))
    phones = [connect()[1] for _ in range(loop_module.CROWD)]
    for senders in (phones[1:], phones, phones):
        for phone in senders:
            phone.send(b"x")
        loop.turn()
        assert told == [("begin", Urgent.CROWD)] * (senders is phones)
    loop.turn()
    assert told[1:] == [("end", Urgent.CROWD)]


def test_the_loop_leaves_an_answer_to_the_thread_that_is_sending_it(pair):
    server = SimpleNamespace(active_channels={})
    channel = Channel(server, pair()[0], ("127.0.0.1", 1), Adjustments(), map={})
    channel.total_outbufs_len = 1
    with ThreadPoolExecutor(1) as reader:
        with channel.outbuf_lock:
            assert not reader.submit(channel.writable).result()
        assert reader.submit(channel.writable).result()
