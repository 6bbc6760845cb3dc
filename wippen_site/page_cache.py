"""Django's cache in memory, bounded in bytes too, since a long match makes a very large page."""

from typing import Any

from django.core.cache.backends.locmem import LocMemCache

MOST_BYTES = 12_000_000


class PageCache(LocMemCache):
    _cache: Any
    _expire_info: Any

    def _set(self, key: str, value: bytes, timeout: Any) -> None:
        super()._set(key, value, timeout)  # type: ignore[misc]
        size = sum(map(len, self._cache.values()))
        while size > MOST_BYTES:
            # The last is the one that has gone unused the longest.
            oldest, page = self._cache.popitem()
            del self._expire_info[oldest]
            size -= len(page)
