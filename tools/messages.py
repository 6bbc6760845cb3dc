"""Brings the French and Dutch catalogues in step with the source, or checks that they are."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.sentences import Sentence, sentences_in

PLURAL_WHEN = {"fr": "n > 1", "nl": "n != 1"}
HEADER = "# Wippen's sentences. The translations are model-written."

# A lone brace or per cent sign counts too, since it breaks the formatting.
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[%sd]|\{\w*\}|[%{}]")


def catalogue_file(root: Path, language: str) -> Path:
    return root / "games" / "locale" / language / "LC_MESSAGES" / "django.po"


def update(file: Path, language: str, sentences: Sequence[Sentence]) -> None:
    old = _read(file, language)
    new = _wanted(language, sentences)
    new.creation_date = new.revision_date = old.creation_date
    for message in new:
        known = old.get(message.id, message.context) if message.id else None
        if known and known.pluralizable == message.pluralizable:
            message.string, message.user_comments = known.string, known.user_comments
            if known.fuzzy or _forms(known.id) != _forms(message.id):
                message.flags.add("fuzzy")
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as stream:
        write_po(stream, new, width=100, include_lineno=False)


def faults(file: Path, language: str, sentences: Sequence[Sentence]) -> Iterator[str]:
    catalogue, wanted = _read(file, language), _wanted(language, sentences)
    for message in wanted:
        if message.id and (fault := _fault(message, catalogue.get(message.id, message.context))):
            yield f"{fault}: {_forms(message.id)[0]!r}"
    for message in (*catalogue, *catalogue.obsolete.values()):
        if message.id and not wanted.get(message.id, message.context):
            yield f"obsolete: {_forms(message.id)[0]!r}"


def _fault(wanted: Message, found: Message | None) -> str | None:
    english = _forms(wanted.id)
    if not found or _forms(found.id) != english:
        return "missing"
    translated = _forms(found.string)
    if len(translated) != len(english) or not all(translated):
        return "missing"
    if found.fuzzy:
        return "fuzzy"
    allowed = set(PLACEHOLDER.findall(" ".join(english)))
    for original, translation in zip(english, translated, strict=True):
        used = set(PLACEHOLDER.findall(translation))
        if not set(PLACEHOLDER.findall(original)) <= used <= allowed:
            return "other placeholders"
    return None


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _wanted(language: str, sentences: Sequence[Sentence]) -> Catalog:
    catalogue = Catalog(
        language,
        header_comment=HEADER,
        project="Wippen",
        version="1",
        msgid_bugs_address="none",
        last_translator="a language model",
        language_team="none",
        fuzzy=False,
    )
    # Babel would give French a third form, for millions.
    catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({PLURAL_WHEN[language]});")]
    for sentence in sentences:
        key = (sentence.text, sentence.plural) if sentence.plural else sentence.text
        catalogue.add(key, locations=[(sentence.file, 0)], context=sentence.context)
    return catalogue


def _read(file: Path, language: str) -> Catalog:
    if not file.exists():
        return Catalog(language)
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail on a fault")
    check = parser.parse_args().check
    root = Path(__file__).resolve().parent.parent
    sentences, count = list(sentences_in(root)), 0
    for language in PLURAL_WHEN:
        file = catalogue_file(root, language)
        if not check:
            update(file, language, sentences)
        for fault in faults(file, language, sentences):
            print(f"{file.relative_to(root)}: {fault}")
            count += 1
    print(f"{count} translations need work." if count else "Every sentence is translated.")
    return 1 if check and count else 0


if __name__ == "__main__":
    sys.exit(main())
