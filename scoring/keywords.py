"""What a record's keywords are called in French and Dutch, when a message names one."""

_LANGUAGES = ("fr", "nl")

SETTING_NAMES = {
    "suit": ("couleur comptée", "kleur die telt"),
    "ties": ("égalité", "gelijke stand"),
    "wip": ("wip", "wip"),
    "cancel-wips": ("wips annulés", "wippen vallen weg"),
    "last-deal-wips": ("wips à la dernière donne", "wippen in de laatste deelbeurt"),
    "moves": ("coups permis", "toegelaten zetten"),
    "must-hold": ("total en main", "totaal in de hand"),
}
SETTING_VALUES = {
    "hearts": ("cœurs", "harten"),
    "spades": ("piques", "schoppen"),
    "nobody": ("personne", "niemand"),
    "split": ("partage", "gedeeld"),
    "one-each": ("un chacun", "elk één"),
    "lone-card": ("carte seule", "enige kaart"),
    "any-clearing": ("table vidée", "tafel leeg"),
    "yes": ("oui", "ja"),
    "no": ("non", "nee"),
    "simple": ("simples", "eenvoudig"),
    "sums": ("sommes", "sommen"),
    "doubles": ("montages doubles", "dubbele bouwsels"),
}
TRANSLATIONS = {
    **SETTING_NAMES,
    **SETTING_VALUES,
    "title": ("titre", "titel"),
    "note": ("note", "notitie"),
    "players": ("joueurs", "spelers"),
    "teams": ("équipes", "ploegen"),
    "date": ("date", "datum"),
    "rules": ("règles", "regels"),
    "ends": ("fin", "einde"),
    "status": ("statut", "status"),
    "letters": ("lettres", "letters"),
    "dealer": ("donneur", "deler"),
    "guests": ("invités", "gasten"),
    "table": ("table", "tafel"),
    "pile": ("tas", "stapel"),
    "count": ("compte", "telling"),
    "wips": ("wips", "wippen"),
    "points": ("points", "punten"),
    "total": ("total", "totaal"),
    "classic": ("classique", "klassiek"),
    "flemish": ("flamand", "vlaams"),
    "playing": ("en cours", "bezig"),
    "finished": ("terminée", "afgelopen"),
    "abandoned": ("abandonnée", "gestaakt"),
}


class Keyword(str):
    """A fact of a phrase. It is no entry of the catalogue, as the reader must know its spelling."""

    __slots__ = ()

    def in_language(self, language: str) -> str:
        if language in _LANGUAGES and self in TRANSLATIONS:
            return TRANSLATIONS[self][_LANGUAGES.index(language)]
        return str(self)
