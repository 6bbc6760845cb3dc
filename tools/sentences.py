"""Finds every translatable sentence in the Python source and the templates."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation.template import templatize

FOLDERS = ("scoring", "games", "wippen_site", "templates")
TEMPLATES = (".html", ".svg", ".txt", ".webmanifest")

# What each function's first arguments are.
_ONE, _TWO = ("text",), ("text", "plural")
FUNCTIONS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "phrase"), _ONE),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "counted"), _TWO),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", *_ONE)),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), ("context", *_TWO)),
}
_LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"(?:_|n?p?gettext)\({_LITERAL}(?:, {_LITERAL})*(?:, count)?\)")


@dataclass(frozen=True)
class Sentence:
    file: str
    text: str
    plural: str = ""
    context: str | None = None


def sentences_in(root: Path) -> Iterator[Sentence]:
    for folder in FOLDERS:
        for file in sorted((root / folder).rglob("*")):
            name = file.relative_to(root).as_posix()
            if file.suffix == ".py" and "migrations" not in file.parts:
                yield from _in_python(file.read_text("utf-8"), name)
            elif folder == "templates" and file.suffix in TEMPLATES:
                # Django blanks out a template but for its sentences, which it writes as calls.
                calls = _CALL.findall(templatize(file.read_text("utf-8"), origin=name))
                yield from _in_python("\n".join(calls), name)


def _in_python(source: str, file: str) -> Iterator[Sentence]:
    calls = [node for node in ast.walk(ast.parse(source, file)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        roles = FUNCTIONS.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), ())
        texts = [
            argument.value
            for argument in call.args[: len(roles)]
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        ]
        if roles and len(texts) == len(roles) and all(texts):
            yield Sentence(file, **dict(zip(roles, texts, strict=True)))
