"""How much the strangers at one address may ask. A café's phones all share theirs."""

import threading
import time
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from wippen_site.serving.kinds import Kind

MOST_REMEMBERED = 10_000
# A shorter text counts as this many bytes.
SHORTEST_CHECK = 2_000


class Allowance(NamedTuple):
    at_once: int
    each_second: float


ALLOWANCES = {
    Kind.PAGE: Allowance(1_000, 50),
    Kind.POLL: Allowance(2_000, 200),
    # A phone whose link was revoked goes on sending what waits on it.
    Kind.SAVE: Allowance(200, 10),
    Kind.FORM: Allowance(20, 1 / 3),
    # In bytes.
    Kind.CHECK: Allowance(4_000_000, 50_000),
    Kind.DOWNLOAD: Allowance(20, 1 / 15),
}


class Stranger(NamedTuple):
    """A request from someone who may record in no club."""

    network: str
    kind: Kind
    size: int = 0

    @property
    def seconds(self) -> float:
        """How long its allowance takes to make up for it."""
        cost = max(self.size, SHORTEST_CHECK) if self.kind is Kind.CHECK else 1
        return cost / ALLOWANCES[self.kind].each_second


def network_of(address: str) -> str:
    """With IPv6, one household has a whole network of addresses to choose from."""
    if ":" not in address:
        return address
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        return str(parsed.ipv4_mapped)
    return str(ip_network((parsed.packed, 64), strict=False))


class Allowances:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._whole_again = LRUCache[tuple[str, Kind], float](MOST_REMEMBERED)

    def spend(self, stranger: Stranger) -> int:
        """0 if there was enough left. Otherwise nothing is spent, and it is the seconds to wait."""
        key, allowance = (stranger.network, stranger.kind), ALLOWANCES[stranger.kind]
        with self._lock:
            now = self._clock()
            whole_again = max(now, self._whole_again.get(key, now)) + stranger.seconds
            wait = round(whole_again - now - allowance.at_once / allowance.each_second, 3)
            if wait > 0:
                return ceil(wait)
            self._whole_again[key] = whole_again
            return 0

    def give_back(self, stranger: Stranger) -> None:
        with self._lock:
            if (key := (stranger.network, stranger.kind)) in self._whole_again:
                self._whole_again[key] -= stranger.seconds
