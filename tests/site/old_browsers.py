"""Finds what Safari 15.4, Chrome 100 or Firefox 115 lacks, where it is used without a fallback.

The lists follow MDN's browser-compat-data. They hold what would break a page, and leave out what
only improves one, such as `field-sizing`.
"""

import re

_NEW_VALUE = re.compile(
    r"\d(?:[dsl]v(?:h|w|min|max)|r?lh|cq\w+)\b|\b(?:color-mix|light-dark|oklch|oklab)\(|\bsubgrid\b"
)
_NEW_VALUE_OF = {
    "content": re.compile(r'/\s*""'),
    "text-decoration": re.compile(r"\S\s+\S"),
    **dict.fromkeys(("overflow", "overflow-x", "overflow-y"), re.compile(r"\bclip\b")),
}
_STAND_IN = {
    **dict.fromkeys(("translate", "rotate", "scale"), "transform"),
    **{name: f"-webkit-{name}" for name in ("user-select", "backdrop-filter", "mask")},
}
_NEW_SELECTOR = re.compile(r":has\(|:user-(?:in)?valid|:modal|:popover-open|:nth-[^)]* of ")
_NEW_AT_RULE = re.compile(r"@media.*(?:scripting|[<>])|@(?:container|scope|property)\b")

_NEW_MEMBERS = """
    requestSubmit checkVisibility showPopover hidePopover togglePopover startViewTransition
    setHTMLUnsafe moveBefore toSorted toReversed toSpliced with fromAsync groupBy withResolvers
    union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom
    isWellFormed toWellFormed canParse wakeLock vibrate inert aria[A-Z]\\w+
"""
_NEW_NAMES = """
    AbortSignal.timeout AbortSignal.any Response.json URL.parse RegExp.escape Promise.try
    Intl.Segmenter Iterator.from requestIdleCallback CompressionStream DecompressionStream
"""
_NEW_API = re.compile(
    rf"(?<!\.)\.(?:{'|'.join(_NEW_MEMBERS.split())})\b(?!\?\.)"
    rf"|\b(?:{'|'.join(map(re.escape, _NEW_NAMES.split()))})\b(?!\?\.)"
)
_NEW_IN_SCRIPTS = re.compile(
    r":has\(|\(\?<[=!]|\bstatic \{|[\"'] with \{|new FormData\([^(),]+,"
    r"|\.(?:keys|values|entries)\(\)\s*\.(?:map|filter|find|some|every|reduce|forEach|toArray)\b"
)


def css_faults(sheet):
    """A fallback is an earlier declaration in the same rule, or `@supports` around the rule."""
    plain = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    around = []
    for text, brace in re.findall(r"([^{}]*)([{}])", plain):
        is_optional = any(prelude.startswith("@supports") for prelude in around)
        if brace == "{":
            prelude = " ".join(text.rpartition(";")[2].split())
            if _is_dropped(prelude, around, is_optional):
                yield prelude
            around.append(prelude)
        else:
            selector = around.pop()
            if not is_optional:
                yield from (f"{selector} {{ {fault} }}" for fault in _lone_declarations(text))


def script_faults(script):
    """A new name passes with `?.` after it, or where the script asks whether it is `in` there."""
    plain = re.sub(r"/\*.*?\*/|(?:^|\s)//[^\n]*", "", script, flags=re.DOTALL)
    yield from _NEW_IN_SCRIPTS.findall(plain)
    for used in _NEW_API.findall(plain):
        if f'"{used.rpartition(".")[2]}" in ' not in plain:
            yield used


def _is_dropped(prelude, around, is_optional):
    if prelude.startswith("@"):
        return bool(_NEW_AT_RULE.match(prelude))
    if around and not around[-1].startswith("@"):
        return True
    are_new = [bool(_NEW_SELECTOR.search(selector)) for selector in _listed(prelude)]
    # One unknown selector takes the others of its list along.
    return any(are_new) and not (is_optional and all(are_new))


def _listed(selectors):
    depth, start = 0, 0
    for at, sign in enumerate(selectors):
        depth += (sign in "([") - (sign in ")]")
        if sign == "," and not depth:
            yield selectors[start:at]
            start = at + 1
    yield selectors[start:]


def _lone_declarations(block):
    pairs = [part.partition(":")[::2] for part in block.split(";") if ":" in part]
    declared = [(name.strip(), value.replace("!important", "").strip()) for name, value in pairs]
    known = set()
    for name, value in declared:
        special = _NEW_VALUE_OF.get(name)
        if name in _STAND_IN:
            # A browser that knows both would apply `transform` on top of `rotate`.
            is_lone = _STAND_IN[name] == "transform" or _STAND_IN[name] not in known
        elif _NEW_VALUE.search(value) or (special and special.search(value)):
            # With a variable, the value is accepted when read and void when used.
            is_lone = name not in known or name.startswith("--") or "var(" in value
        else:
            is_lone = False
            known.add(name)
        if is_lone:
            yield f"{name}: {value}"
