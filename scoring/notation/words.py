"""The words of the notation in English, French and Dutch, as `names.fold` leaves them."""

from collections.abc import Mapping
from typing import TypeVar

from scoring import keywords
from scoring.cards import Suit
from scoring.entries import Status
from scoring.names import fold
from scoring.rules import SETTINGS, Until

_T = TypeVar("_T")


def _by_word(spellings: Mapping[_T, str]) -> dict[str, _T]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


def _by_translation(translations: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    return {
        fold(word).replace(" ", "-"): english
        for english, words in translations.items()
        for word in words
    }


HEADERS = _by_translation(keywords.SETTING_NAMES) | _by_word(
    {
        "title": "title titre titel",
        "note": "note notes notitie",
        "players": "players player joueurs joueur spelers speler",
        "teams": "teams team equipes equipe ploegen ploeg",
        "date": "date datum",
        "rules": "rules rule regles regle regels regel",
        "ends": "ends end fin einde",
        "status": "status statut",
        "letters": "letters letter lettres lettre",
        "dealer": "dealer donneur donneuse deler",
        "id": "id",
        "guests": "guests guest invites invite gasten gast",
        "retired": "retired",
    }
    | {name: f"{name} {name.removesuffix('s')}" for name in SETTINGS}
)
ENTRIES = _by_word(
    {
        "pile": "pile piles tas stapel stapels",
        "count": "count counts compte comptes telling",
        "wips": "wips wip wippen",
        "points": "points point punten punt",
        "total": "total totals totaux totaal totalen",
    }
)
TABLE = ("table", "tafel")
MANCHE = ("manche", "manches", "round", "rounds", "ronde", "rondes", "ronden")
PRESETS = _by_word(
    {
        "classic": "classic classique classiques klassiek klassieke",
        "flemish": "flemish flamand flamande flamandes vlaams vlaamse",
    }
)
LETTERS = _by_word(
    {
        "en": "en english anglais engels",
        "fr": "fr french francais frans",
        "nl": "nl dutch neerlandais nederlands",
        "flemish": "flemish flamand vlaams",
    }
)
UNTIL = _by_word(
    {
        Until.OPEN: "open ouvert ouverte libre",
        Until.MANCHES: " ".join(MANCHE),
        Until.POINTS: "points point punten punt",
        Until.WINS: "wins win victoires victoire zeges zege",
    }
)
STATUSES = _by_word(
    {
        Status.PLAYING: "playing en-cours bezig",
        Status.FINISHED: "finished termine terminee fini finie afgelopen",
        Status.ABANDONED: "abandoned abandonne abandonnee gestaakt",
    }
)
SUITS = _by_word(
    {
        Suit.SPADES: "spades spade piques pique schoppen schop schuppen schup",
        Suit.HEARTS: "hearts heart coeurs coeur harten hart",
        Suit.DIAMONDS: "diamonds diamond carreaux carreau ruiten ruit koeken koek",
        Suit.CLUBS: "clubs club trefles trefle klaveren klavers klaver",
    }
)
SETTING_VALUES = (
    _by_translation(keywords.SETTING_VALUES)
    | {"neen": "no"}
    | {word: suit.value for word, suit in SUITS.items()}
)
RANKS = _by_word(
    {
        1: "ace as aas one un une een",
        2: "two deux twee",
        3: "three trois drie",
        4: "four quatre vier",
        5: "five cinq vijf",
        6: "six zes",
        7: "seven sept zeven",
        8: "eight huit acht",
        9: "nine neuf negen",
        10: "ten dix tien",
        11: "jack valet boer zot",
        12: "queen dame vrouw",
        13: "king roi heer koning",
    }
)
NUMBERS = {
    word: rank for word, rank in RANKS.items() if rank <= 10 and word not in ("ace", "as", "aas")
}
CARDS = ("cards", "card", "cartes", "carte", "kaarten", "kaart")
MOST = ("most", "the most", "plus de", "le plus de", "meeste", "de meeste")
REST = ("rest", "the rest", "reste", "le reste", "de rest")
TAKES = ("takes", "take", "prend", "ramasse", "neemt", "pakt")
ON = ("on", "sur", "op")
FOR = ("for", "pour", "voor")
AND = ("and", "et", "en")
