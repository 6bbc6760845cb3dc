"""Writes records that read back equal."""

from collections.abc import Iterable, Iterator, Sequence

from scoring.cards import Card
from scoring.entries import Claim, Count, Log, Manche, Piles, Points, Record
from scoring.names import side_name, tidy
from scoring.notation.dates import write_date
from scoring.notation.headers import split_header
from scoring.notation.quoting import quote
from scoring.notation.roster import write_name
from scoring.rules import OPEN, Rules
from scoring.seating import Seating
from scoring.voice import Voice

_ENGLISH = Voice()
# An escape is six characters at most, so a piece this long always fits on a line.
_NOTE_PIECE = 800


def write_records(records: Iterable[Record]) -> Iterator[str]:
    """Pieces of text that make one file when they are joined as they are."""
    for index, record in enumerate(records):
        yield ("\n---\n\n" if index else "") + write_record(record)


def write_record(record: Record) -> str:
    names = [write_name(name) for name in record.players]
    lines = list(_headers(record, names))
    if record.totals is not None:
        sides = zip(_sides(names, record.seating), record.totals, strict=True)
        lines += ["", *(_total(side, total) for side, total in sides)]
    due = len(names) - 1
    for number, manche in enumerate(record.manches, 1):
        lines += ["", f"manche {number}"]
        if manche.dealer != due:
            lines.append(f"dealer: {names[manche.dealer]}")
        lines += _entry(manche, names, record.seating, record.rules)
        due = record.seating.left_of(manche.dealer)
    return _text(lines)


def write_entry(manche: Manche, players: Sequence[str], seating: Seating, rules: Rules) -> str:
    """The lines of one manche's entry, without `manche` and `dealer`."""
    return _text(_entry(manche, [write_name(name) for name in players], seating, rules))


def _headers(record: Record, names: list[str]) -> Iterator[str]:
    if title := record.title:
        yield f"title: {title if _is_plain(title) and not title.endswith('.') else quote(title)}"
    yield f"players: {', '.join(names)}"
    if record.seating != Seating.singles(len(names)):
        yield f"teams: {', '.join(_sides(names, record.seating))}"
    for header, seats in (("guests", record.guests), ("retired", record.retired)):
        if seats:
            yield f"{header}: {', '.join(names[seat] for seat in seats)}"
    if record.played:
        yield f"date: {write_date(record.played)}"
    yield f"rules: {record.rules.preset}"
    yield from (f"{setting}: {word}" for setting, word in record.rules.changes().items())
    if record.end != OPEN:
        yield f"ends: {record.end}"
    if record.status:
        yield f"status: {record.status}"
    if record.note:
        yield f"note: {_note(record.note)}"
    if record.id:
        yield f"id: {record.id}"


def _total(side: str, total: int) -> str:
    """With a name such as En-Main, the line would be the French header “total en main”."""
    return f"total {quote(side) if split_header(f'total {side}:') else side}: {total}"


def _note(note: str) -> str:
    if _is_plain(note):
        return note
    pieces = (
        line[start : start + _NOTE_PIECE]
        for line in note.splitlines(keepends=True)
        for start in range(0, len(line), _NOTE_PIECE)
    )
    return "\n      ".join(map(quote, pieces))


def _is_plain(text: str) -> bool:
    return text == tidy(text) and text.isprintable() and "#" not in text and text[0] != '"'


def _entry(manche: Manche, names: list[str], seating: Seating, rules: Rules) -> Iterator[str]:
    entry, sides = manche.entry, _sides(names, seating)
    match entry:
        case Log(table, moves):
            if table:
                yield f"table: {_cards(table)}"
            for played, move in enumerate(moves):
                yield f"{names[seating.to_play(manche.dealer, played)]}: {_ENGLISH.say(move)}"
        case Points(points):
            for side, score in zip(sides, points, strict=True):
                yield _line("points", side, [] if score is None else [str(score)])
        case Piles(piles, _, rest):
            for index, (side, pile) in enumerate(zip(sides, piles, strict=True)):
                yield _line("pile", side, [_cards(pile), "rest" if index == rest else ""])
        case Count(claims, _, rest):
            for index, (side, claim) in enumerate(zip(sides, claims, strict=True)):
                yield _line("count", side, [*_items(claim, rules), "rest" if index == rest else ""])
    if isinstance(entry, Piles | Count):
        yield from (f"wips {side}: {n}" for side, n in zip(sides, entry.wips, strict=True) if n)


def _items(claim: Claim, rules: Rules) -> Iterator[str]:
    for word, number, most in (
        ("cards", claim.cards, claim.most_cards),
        (rules.suit.value, claim.suit, claim.most_suit),
    ):
        if number is not None:
            yield f"{number} {word.removesuffix('s') if number == 1 else word}"
        if most:
            yield f"most {word}"
    yield _cards(claim.point_cards)


def _line(keyword: str, side: str, items: list[str]) -> str:
    return f"{keyword} {side}: {', '.join(filter(None, items))}".rstrip()


def _sides(names: list[str], seating: Seating) -> list[str]:
    return [side_name(names[seat] for seat in side) for side in seating.sides]


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)
