"""The words that head a column, in three languages."""

import re
from functools import lru_cache

from games.transfer.sheets.results import Role
from scoring.names import fold

_WORDS = {
    Role.DATE: "dates? datums? data days? jours? dag dagen datetime",
    Role.MATCH: "match(?:e?s|en)? games? parties? spel(?:len)? partij(?:en)?",
    Role.TABLE: "tables? tafels?",
    Role.MANCHE: "manches? rounds? ronde[ns]? hands? deals?",
    Role.PLAYER: "players? names? joueurs? noms? spelers? naam namen",
    Role.POINTS: "points? pts? scores? punt(?:en)?",
    Role.TOTAL: "(?:sub)?totals? (?:sub)?totaal totalen totaux sums? sommes? som(?:men)?",
}
_ANY = {role: "(?:" + "|".join(words.split()) + ")" for role, words in _WORDS.items()}
_MARK = "(?:id|no|nr|n|num|number|numero|nummer)"
_LINK = " ?(?:d[eu] |of |van )?(?:la |the )?"
_LONGER = {
    Role.DATE: f"|{_ANY[Role.MATCH]} ?dat(?:e|um)|dat(?:e|um){_LINK}{_ANY[Role.MATCH]}|date time",
    Role.PLAYER: f"|{_ANY[Role.PLAYER]}{_LINK}{_ANY[Role.PLAYER]}",
}
_HEADINGS = {
    role: re.compile(f"(?:{_MARK} {_LINK})?{word}(?: ?{_MARK})?{_LONGER.get(role, '')}")
    for role, word in _ANY.items()
} | {Role.LEFT_OUT: re.compile(_MARK)}
_BESIDE_TOTAL = re.compile(
    "|".join(_ANY.values())
    + r"|\d+|grand|general|generaal|sous|sub|eind|final|overall|running|de|du|des|la|of|the|van"
)
_OPPONENT = re.compile("opponents?|adversaires?|tegenstanders?")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    if heading == "#":
        return Role.LEFT_OUT
    if len(heading) > 40:
        return None
    spellings = {" ".join(_words(heading)), " ".join(_words(heading.lower()))}
    return next((role for role, it in _HEADINGS.items() if any(map(it.fullmatch, spellings))), None)


@lru_cache(maxsize=4096)
def mentions(text: str, role: Role) -> bool:
    """Whether one of the role's words stands in a longer text, as in `total_score`."""
    return any(_HEADINGS[role].fullmatch(word) for word in _words(text))


def says_opponent(heading: str) -> bool:
    """It claims no role, and only decides where the cells fit two layouts."""
    return any(map(_OPPONENT.fullmatch, _words(heading)))


@lru_cache(maxsize=4096)
def is_total_label(text: str) -> bool:
    """`Total:` and `Total match 2` are, but a remark such as `total chaos` is not."""
    if len(text) > 40 or text.isdecimal():
        return False
    return role_of(text) is Role.TOTAL or (
        mentions(text, Role.TOTAL) and all(map(_BESIDE_TOTAL.fullmatch, _words(text)))
    )
