"""Types a record as a person might, with a seeded mixture of habits, and invents records."""

import unicodedata
from dataclasses import replace
from datetime import date, datetime

from scoring.cards import Suit
from scoring.conversions import restate
from scoring.entries import Action, Count, Log, Manche, Piles, Record, Way
from scoring.rules import PRESETS, SETTINGS, End, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log

NAMES = ["Anne", "Chloé", "D'Hondt", "Jean-Luc", "Van Damme", "Ties", "Table", "Fin", "Rest", "Zoë"]
ROWS = {
    "en": ("JQK", "SHDC"),
    "fr": ("VDR", ("P", "Co", "Ca", "T")),
    "nl": ("BVH", "SHRK"),
    "flemish": ("VDR", "SHRK"),
}
RANKS = {
    "en": "ace two three four five six seven eight nine ten jack queen king",
    "fr": "as deux trois quatre cinq six sept huit neuf dix valet dame roi",
    "nl": "aas twee drie vier vijf zes zeven acht negen tien boer vrouw heer",
    "flemish": "aas twee drie vier vijf zes zeven acht negen tien zot dame koning",
}
SUITS = {
    "en": "spades hearts diamonds clubs",
    "fr": "pique cœur carreau trèfle",
    "nl": "schoppen harten ruiten klaveren",
    "flemish": "schuppen harten koeken klaveren",
}
SPELLINGS = """
    players/joueurs/spelers, teams/équipes/ploegen, date/datum, rules/règles/regels,
    dealer/donneur/deler, manche/round/ronde, table/tafel, pile/tas/stapel, count/compte/telling,
    classic/classique/klassiek, flemish/flamand/vlaams, wins/victoires/zeges, points/punten,
    wips/wippen, rest/reste, cards/cartes/kaarten, most/plus de/meeste, ends/fin/einde,
    manches/rondes/round
"""
WORDS = {words[0]: words for words in (group.strip().split("/") for group in SPELLINGS.split(","))}


def invent_record(random, names=NAMES):
    players = random.randint(2, 6)
    seating = Seating.singles(players)
    if players in (4, 6) and random.random() < 0.6:
        seats, size = random.sample(range(players), players), random.choice([2, players // 2])
        seating = Seating(tuple(tuple(seats[at : at + size]) for at in range(0, players, size)))
    changed = random.sample(list(SETTINGS), random.randint(0, 3))
    rules = random.choice(list(PRESETS.values())).changed(
        {name: random.choice(list(SETTINGS[name])) for name in changed}
    )
    manches = []
    for way in random.sample(list(Way), random.randint(1, 4)):
        dealer = random.randrange(players)
        manche = Manche(dealer, simulate_log(random, dealer, seating, rules))
        manches.append(replace(manche, entry=restate(manche, way, seating, rules)))
    return Record(
        tuple(random.sample(names, players)),
        seating,
        tuple(manches),
        rules,
        End(random.choice([Until.MANCHES, Until.POINTS, Until.WINS]), random.randint(1, 21)),
        played=random.choice([date(2026, 3, 4), datetime.fromisoformat("2025-11-13 20:05")]),
    )


class Typist:
    """Keeps to one row of letters, and changes every other habit as it goes."""

    def __init__(self, random, record):
        self.random, self.pick, self.record = random, random.choice, record
        self.row = self.pick(list(ROWS))
        self.pictures_used, self.suits_used = set(), set()

    def file(self):
        lines = [self.line(line) for line in self.lines()]
        text = self.pick(["\n", "\r\n", "\r", "\n \n"]).join(lines)
        text = unicodedata.normalize(self.pick(["NFC", "NFD"]), text)
        return text.encode(self.pick(["utf-8", "utf-8-sig", "utf-16"]))

    def line(self, text):
        if not text.startswith("\0"):
            text = self.pick([str, str, str.upper, str.lower, str.title])(text)
        text = text.lstrip("\0").replace(":", self.pick([":", " :", "\u202f:"]))
        text = text.replace(" ", self.pick([" ", " ", "  ", "\t", "\xa0"]))
        return self.pick(["", " "]) + text + self.pick(["", "", ".", " # sûr: oui", ". #"])

    def lines(self):
        record, word = self.record, self.word
        formats = ["%Y-%m-%d", "%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%d/%m/%y"]
        clock = self.pick([" %H:%M", " %Hh%M"]) if isinstance(record.played, datetime) else ""
        teams = [self.partners(side) for side in record.seating.sides]
        headers = [
            f"\0{word('players')}: {self.listed(record.players)}",
            f"{word('teams')}: {self.pick([', ', ';']).join(teams)}",
            f"{word('date')}: {record.played.strftime(self.pick(formats) + clock)}",
            f"{word('rules')}: {word(record.rules.preset)}",
            f"{word('ends')}: {record.end.target} {word(record.end.until)}",
            *(f"{name}: {value}" for name, value in record.rules.changes().items()),
        ]
        manches = list(self.manches())
        # Unless every letter of its row is used, a match may leave its language open.
        if len(self.pictures_used) < 3 or len(self.suits_used) < 4:
            headers.append(f"letters: {self.row}")
        return self.random.sample(headers, len(headers)) + manches

    def manches(self):
        record, word = self.record, self.word
        for number, manche in enumerate(record.manches, 1):
            yield word("manche") + self.pick(["", f" {number}", f" {number}:"])
            yield f"{word('dealer')}: {self.name(manche.dealer)}"
            yield from self.log(manche) if isinstance(manche.entry, Log) else self.won(manche.entry)

    def log(self, manche):
        yield f"{self.word('table')}: {self.cards(manche.entry.table)}"
        for played, move in enumerate(manche.entry.moves):
            label = self.pick(["", f"{played + 1}. ", f"{played + 1})"])
            name = self.name(self.record.seating.to_play(manche.dealer, played))
            text = self.card(move.card)
            if move.action is Action.CAPTURE:
                text += self.pick([" x ", "x", "×", " takes ", " prend ", " ramasse ", " pakt "])
            elif move.action is Action.BUILD:
                text += self.pick([" + ", "+", " on ", " sur ", " op "])
            text += self.cards(move.targets, "+", " + ")
            if move.total:
                text += self.pick([" = ", "=", " for ", " pour ", " voor "]) + str(move.total)
            yield label + self.pick(["", f"{name}: ", f"{name}:"]) + text

    def won(self, entry):
        for side, seats in enumerate(self.record.seating.sides):
            name = self.pick([self.partners(seats), self.name(self.pick(seats))])
            if not isinstance(entry, Piles | Count):
                yield f"{self.word('points')} {name}: {entry.points[side]}"
                continue
            is_pile = isinstance(entry, Piles)
            items = [self.cards(entry.piles[side])] if is_pile else self.items(entry.claims[side])
            items += [self.word("rest")] * (side == entry.rest)
            yield f"{self.word('pile' if is_pile else 'count')} {name}: {self.listed(items, ' ')}"
            yield f"{self.word('wips')} {name}: {entry.wips[side]}"

    def items(self, claim):
        suit = SUITS[self.pick(list(SUITS))].split()[list(Suit).index(self.record.rules.suit)]
        things = [(claim.cards, claim.most_cards, self.word("cards"))]
        things += [(claim.suit, claim.most_suit, suit)]
        items = [f"{number} {word}" for number, _, word in things if number is not None]
        items += [f"{self.word('most')} {word}" for _, most, word in things if most]
        items += [self.cards(claim.point_cards)]
        return self.random.sample(items, len(items))

    def card(self, card):
        suit, language = list(Suit).index(card.suit), self.pick(list(RANKS))
        pictures, letters = ROWS[self.row]
        rank = [self.pick("A1"), *"23456789", self.pick(["10", "T"]), *pictures][card.rank - 1]
        symbol = self.pick(["♠♥♦♣", "♤♡♢♧", ["♠️", "❤️", "♦️", "♣️"]])[suit]
        spelt, named = RANKS[language].split()[card.rank - 1], SUITS[language].split()[suit]
        word = self.pick([spelt, str(card.rank)]) if 1 < card.rank <= 10 else spelt
        in_words = {"en": f"{word} of {named}", "fr": f"{word} de {named}"}.get(
            language, self.pick([f"{named} {word}", named + spelt])
        )
        in_letters = rank + letters[suit]
        typed = self.pick([rank + symbol, symbol + rank, f"{rank} {symbol}", in_letters, in_words])
        if card.is_picture and typed != in_words:
            self.pictures_used.add(card.rank)
        if typed == in_letters:
            self.suits_used.add(card.suit)
        return typed

    def cards(self, cards, *joins):
        return self.listed([self.card(card) for card in cards], " ", *joins)

    def listed(self, items, *joins):
        first, *others = [item for item in items if item] or [""]
        joins = [", ", ",", " ; ", " and ", " et ", " en ", *joins]
        return first + "".join(self.pick(joins) + item for item in others)

    def partners(self, seats):
        return self.pick([" + ", "+", " & ", " et "]).join(map(self.name, seats))

    def name(self, seat):
        name = self.record.players[seat]
        return self.pick([name, name.replace("'", "’").replace("é", "e").replace("ë", "e")])

    def word(self, english):
        return self.pick(WORDS[english])
