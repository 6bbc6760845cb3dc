"""Lets the site itself refuse a body that is too large, as soon as its length is announced.

Left alone, waitress would either store the whole body first or hang up, which a browser that is
still sending shows as a network error. Here the site gets the request without its body, and the
body is thrown away as it arrives. So is a large upload from anyone but the club's owner.
"""

from typing import TYPE_CHECKING

from waitress.adjustments import Adjustments
from waitress.parser import HTTPRequestParser, ParsingError

from scoring import limits
from wippen_site.middleware.intake import is_too_long
from wippen_site.serving.allowances import Stranger

if TYPE_CHECKING:
    from wippen_site.serving.channel import Channel

# One thread reads for every connection, and thousands of either would keep it from the others.
MOST_HEADERS = 200
MOST_UNANSWERED = 16


class Parser(HTTPRequestParser):
    command: str  # type: ignore[assignment]
    path: str
    query: str
    headers: dict[str, str]
    stranger: Stranger | None = None
    unread = False
    _was_held = False

    def __init__(self, adjustments: Adjustments, channel: "Channel") -> None:
        super().__init__(adjustments)
        self.channel = channel

    @property
    def length(self) -> int:
        """A body that comes in chunks announces none."""
        return max(self.content_length, self.body_bytes_received)

    def received(self, data: bytes) -> int:
        channel = self.channel
        if channel.unwanted:
            thrown_away = min(len(data), channel.unwanted)
            channel.unwanted -= thrown_away
            return thrown_away
        if len(channel.requests) >= MOST_UNANSWERED:
            channel.will_close = True
            return len(data)
        taken = super().received(data)
        if self.length > limits.REQUEST_BYTES and not (self.completed or self._was_held):
            self._was_held = True
            channel.hold_upload(self)
        return taken

    def parse_header(self, header_plus: bytes) -> None:
        if header_plus.count(b"\n") > MOST_HEADERS:
            raise ParsingError("Too many headers")
        try:
            super().parse_header(header_plus)
        except ValueError as error:
            # Waitress would hang up on an address such as http://[/, or an endless length.
            raise ParsingError("Unreadable request") from error
        if is_too_long(self.content_length, self.path, self.headers.get("CONTENT_TYPE", "")):
            self._drop_body()

    def leave_unread(self) -> None:
        self.headers["CONTENT_LENGTH"] = str(self.length)
        self.unread = self.completed = True
        self._drop_body()

    def _drop_body(self) -> None:
        self.close()
        self.channel.unwanted = max(0, self.content_length - self.body_bytes_received)
        # One sender waits for our word, so no body will come. The other's has no known end.
        self.connection_close = self.expect_continue or self.chunked
        self.headers["CONNECTION"] = "close" if self.connection_close else "keep-alive"
        self.content_length, self.body_rcv, self.expect_continue = 0, None, False
