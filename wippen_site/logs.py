"""The log's lines: enough to find a fault, and never a link's secret."""

import logging
import re

# A slash may be quoted once or twice, as in a `next` parameter.
_SLASH = r"(?:/|%(?:25)?2F)"
SECRET_PATH = re.compile(rf"({_SLASH}(?:l|setup|reset){_SLASH}+)[^\s'\"]+", re.IGNORECASE)


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            # A visitor's mistake: where Django noticed it says nothing.
            record = logging.makeLogRecord({**vars(record), "exc_info": None, "exc_text": None})
        return SECRET_PATH.sub(r"\1…", super().format(record))

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        line = super().formatMessage(record)
        meta = getattr(getattr(record, "request", None), "META", {})
        if reference := meta.get("wippen.reference"):
            return f"{line} ({meta['REQUEST_METHOD']}, reference {reference})"
        return line
