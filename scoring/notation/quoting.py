"""Double quotes, inside which nothing is punctuation. A backslash escapes as it does in JSON."""

import re

from scoring.names import TURNING

# An unclosed quote matches too, so that no stretch of a line is scanned twice.
_QUOTED = re.compile(r'(?<!\w)"(?:[^"\\]|\\.?)*+("?)', re.DOTALL)
_ESCAPE = re.compile(r'\\(["\\nrt]|u[0-9a-fA-F]{4})')
_MEANINGS = {'"': '"', "\\": "\\", "n": "\n", "r": "\r", "t": "\t"}
_HIDDEN = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFEFF, *range(0xD800, 0xE000))
_ESCAPES = {code: f"\\u{code:04x}" for code in (*_HIDDEN, *map(ord, TURNING))} | {
    ord(meaning): "\\" + letter for letter, meaning in _MEANINGS.items()
}


def quote(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def unquote(text: str) -> str | None:
    """What stands between the quotes, or `None` unless `text` is one quoted piece."""
    found = _QUOTED.match(text)
    if not found or not found[1] or found.end() < len(text):
        return None
    inside = _ESCAPE.sub(lambda m: _MEANINGS.get(m[1]) or chr(int(m[1][1:], 16)), text[1:-1])
    # A pair of surrogates is one character. Half a pair, or a NUL, could not be stored.
    paired = inside.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return paired.replace("\0", "\ufffd")


def mask(text: str) -> str:
    """The text with every quoted piece blotted out, to look for punctuation in."""
    if '"' not in text:
        return text
    return _QUOTED.sub(lambda m: "_" * len(m[0]) if m[1] else m[0], text)


def split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The stripped parts between the separators that are not in quotes, less the empty ones."""
    parts, start = [], 0
    for found in separator.finditer(mask(text)):
        parts.append(text[start : found.start()].strip())
        start = found.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]
