"""Lets the site itself refuse a body that is too large, as soon as its length is announced.

Left alone, waitress would either store the whole body first or hang up, which a browser that is
still sending shows as a network error. Here the site gets the request without its body, and the
body is thrown away as it arrives.
"""

from typing import Any

from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from wippen_site.middleware.intake import is_too_long


class Channel(HTTPChannel):
    unwanted = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.parser_class = self._parser  # type: ignore[assignment]
        super().__init__(*args, **kwargs)

    def _parser(self, adjustments: Adjustments) -> HTTPRequestParser:
        return Parser(adjustments, self)


class Parser(HTTPRequestParser):
    path: str
    headers: dict[str, str]

    def __init__(self, adjustments: Adjustments, channel: Channel) -> None:
        super().__init__(adjustments)
        self.channel = channel

    def received(self, data: bytes) -> int:
        if not self.channel.unwanted:
            return super().received(data)
        thrown_away = min(len(data), self.channel.unwanted)
        self.channel.unwanted -= thrown_away
        return thrown_away

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if is_too_long(self.content_length, self.path, self.headers.get("CONTENT_TYPE", "")):
            self.channel.unwanted = self.content_length
            self.content_length, self.body_rcv = 0, None
            if self.expect_continue:
                # This sender waits for our word, so no body will come.
                self.expect_continue, self.connection_close = False, True
                self.headers["CONNECTION"] = "close"
            else:
                self.connection_close = False
                self.headers["CONNECTION"] = "keep-alive"
