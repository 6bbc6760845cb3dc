"""From the bytes of a text file, however it was saved, to text."""

import codecs
import re

# The UTF-32 marks come first, since one of them begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_SURELY_UTF8 = re.compile("[\u00c0-\u00ff\u0152\u0153\u2010-\u2027\u2660-\u2667]")


def decode(data: bytes) -> str:
    """The text with LF line ends and no byte order mark. What is no text at all becomes U+FFFD."""
    encoding = _wide_encoding(data)
    text = data.decode(encoding, "replace") if encoding else _narrow(data)
    return unix_lines(text.lstrip("\ufeff"))


def unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if len(sample) < 4 or 0 not in sample:
        return None
    # Digits, spaces and Latin letters leave zeros in their high bytes, and not in their low one.
    zeros = [sample[place::4].count(0) / len(sample[place::4]) for place in range(4)]
    if zeros[3] == 1 and zeros[2] > 0.8 and zeros[0] < 0.2:
        return "utf-32-le"
    if zeros[0] == 1 and zeros[1] > 0.8 and zeros[3] < 0.2:
        return "utf-32-be"
    even, odd = (zeros[0] + zeros[2]) / 2, (zeros[1] + zeros[3]) / 2
    if max(even, odd) > 0.3 and min(even, odd) < 0.05:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # A UTF-8 file with a few lines pasted from Windows keeps both. Windows text, in turn, can
    # be valid UTF-8 by chance, as "É" before a no-break space is, but it then spells rare letters.
    mixed = data.decode("utf-8", "surrogateescape")
    if data.startswith(codecs.BOM_UTF8) or _SURELY_UTF8.search(mixed):
        return mixed.translate(_WINDOWS)
    return data.decode("cp1252", "replace")
