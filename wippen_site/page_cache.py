"""A cache in memory that is bounded in bytes, since a long match makes a very large page."""

import pickle
import threading
import time
from math import inf
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

MOST_BYTES = 12_000_000
# About what a key and its bookkeeping take.
OVERHEAD = 400


class _Kept(NamedTuple):
    pickled: bytes
    expires: float


# Django makes a backend for each thread, so what they share lives here.
_kept = LRUCache[str, _Kept](MOST_BYTES, getsizeof=lambda kept: len(kept.pickled) + OVERHEAD)
_lock = threading.RLock()


class PageCache(BaseCache):
    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with _lock:
            kept = _kept.get(self.make_key(key, version))
        return pickle.loads(kept.pickled) if kept and kept.expires > time.time() else default

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        kept = _Kept(pickle.dumps(value), self.get_backend_timeout(timeout) or inf)
        with _lock:
            if _kept.getsizeof(kept) <= MOST_BYTES:
                _kept[self.make_key(key, version)] = kept

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        with _lock:
            if is_new := not self.has_key(key, version):
                self.set(key, value, timeout, version)
        return is_new

    def delete(self, key: Any, version: int | None = None) -> bool:
        with _lock:
            return _kept.pop(self.make_key(key, version), None) is not None

    def clear(self) -> None:
        with _lock:
            _kept.clear()
