"""What the twin writes, Python reads back equal."""

from datetime import date, datetime
from uuid import UUID

from scoring.entries import Log, Manche, Record, Status
from scoring.matches import judge_match
from scoring.notation import read_matches
from scoring.notation.dates import write_date
from scoring.problems import has_error
from scoring.rules import PRESETS, End, Until
from tests.scoring.shorthand import any_game
from tests.twin import drawing
from tests.twin.asking import ask, plain

NAMES = (
    *("Anne", "Zoë", "Zoë V.", "Smit, Jan", "Jan en Els", "et", "AND", "A + B", "R&D"),
    *('"Bob"', 'De "Kleine"', "back\\slash\\", "#1", "a: b", "7", "14. Els", "manche", "table"),
    *("rest", "points", "dealer", "title", "wips", "---", "9♦", "AS", "x", "李", "🂡", "D’Hœ"),
    *("\u200bJo", "Bo\ufeff", "w" * 60),
)
TITLES = (
    *("", "Friday", "Table #2", "The end.", '"Quoted"', "two\nlines", " spaced  out ", "a: b"),
    *("---", "\\n", "line\u2028end\x85\x7f", "\ufeffmark", "🂡", "t" * 200),
)
DAYS = (None, date(2026, 3, 13), datetime.fromisoformat("2026-03-13 20:05"))


def any_record(seed):
    random, _, seating, rules = any_game(seed)
    rules = random.choice(list(PRESETS.values())).changed(rules.settings())
    manches = []
    for _ in range(random.randrange(4)):
        dealer, piles = random.randrange(seating.players), drawing.right_piles(random, seating)
        entries = [
            drawing.listed(piles),
            drawing.right_count(random, piles, rules),
            drawing.lopsided_count(random, seating, rules),
            drawing.any_points(random, seating),
        ]
        manches.append(Manche(dealer, random.choice(entries)))
    if seed % 3 == 0:
        dealer = random.randrange(seating.players)
        log = drawing.right_log(random, dealer, seating, rules)
        marked = Log(log.table, (log.moves[0]._replace(irregular=True), *log.moves[1:9]))
        manches.append(Manche(dealer, random.choice([log, marked, Log(log.table), Log()])))
    return Record(
        players=tuple(random.sample(NAMES, seating.players)),
        seating=seating,
        manches=tuple(manches),
        rules=rules,
        end=random.choice(
            [End(), End(Until.POINTS, 21), End(Until.WINS, 1), End(Until.MANCHES, 4)]
        ),
        status=random.choice([None, *Status]),
        played=random.choice(DAYS),
        title=random.choice(TITLES),
        id=random.choice([None, UUID(int=random.getrandbits(128))]),
    )


def as_asked(record):
    same = ("players", "seating", "manches", "rules", "end", "status", "title")
    return {name: plain(getattr(record, name)) for name in same} | {
        "played": record.played and write_date(record.played),
        "id": record.id and str(record.id),
    }


def test_a_record_reads_back_equal():
    records = [r for r in map(any_record, range(300)) if not has_error(judge_match(r).problems)]
    assert {name for record in records for name in record.players} == set(NAMES)
    assert {record.title for record in records} == set(TITLES)
    questions = [(as_asked(record),) for record in records]
    written = zip(records, ask("writeRecord", questions), ask("entries", questions), strict=True)
    for record, text, entries in written:
        [match] = read_matches(text)
        assert match.record == record, (text, match.problems)
        assert all(entry in text for entry in entries)
