"""All that the rules page shows of one rule set. Nothing is worked out until it is asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.display.speech import language, voice
from games.display.wording import SETTING_NAMES, VALUE_NAMES, end_in_words, rules_in_words
from games.learning import questions
from games.learning.examples import WORKED_PILES, Example, examples_of, worked_manche
from games.learning.questions import Question
from games.learning.sheets import Sheet, sheet_of
from scoring.cards import ACES, TEN_OF_DIAMONDS, Card
from scoring.hauls import MAJORITY_POINTS, TEN_POINTS, wips_scored
from scoring.matches import judge_match
from scoring.phrases import phrase
from scoring.rules import End, Rules

_WIPS_MADE = ((3, 1), (2, 1, 1), (2, 1, 0))


class Chapter(NamedTuple):
    anchor: str
    title: str
    questions: list[tuple[Question, list[Example]]]


class Prize(NamedTuple):
    points: int
    words: str = ""
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Rulebook:
    rules: Rules
    end: End

    @property
    def stamp(self) -> str:
        """A cache key's part. The book holds nothing of a club but these."""
        return f"{self.rules}:{self.end}:{language()}"

    @property
    def terms(self) -> str:
        return f"{rules_in_words(self.rules)} · {end_in_words(self.end)}"

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        changes = self.rules.changes().items()
        return [(str(SETTING_NAMES[name]), str(VALUE_NAMES[value])) for name, value in changes]

    @cached_property
    def chapters(self) -> list[Chapter]:
        rules = self.rules
        return [
            Chapter(anchor, title, [(q, examples_of(q.anchor, rules)) for q in asked])
            for anchor, title, asked in (
                ("dealing", _("Dealing"), questions.dealing()),
                ("turn", _("Your turn"), questions.turn(rules)),
                ("builds", _("Builds"), questions.builds(rules)),
                ("wips", _("Wips"), questions.wips(rules)),
                ("scoring", _("Scoring"), questions.scoring(rules, self.end)),
            )
        ]

    @property
    def prizes(self) -> list[Prize]:
        say = voice().say
        return [
            Prize(MAJORITY_POINTS, say(phrase("most cards"))),
            Prize(MAJORITY_POINTS, say(phrase("most {suit}", suit=self.rules.suit))),
            Prize(TEN_POINTS, cards=(TEN_OF_DIAMONDS,)),
            Prize(1, cards=(self.rules.two,)),
            Prize(1, _("each ace"), ACES),
            Prize(1, _("each wip")),
        ]

    @property
    def cancelling(self) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        return [(made, wips_scored(made, self.rules)) for made in _WIPS_MADE]

    @cached_property
    def worked(self) -> Sheet:
        record = worked_manche(self.rules)
        return sheet_of(record, judge_match(record))

    @property
    def worked_piles(self) -> list[tuple[str, tuple[Card, ...], int]]:
        return list(zip(self.worked.names, WORKED_PILES.piles, WORKED_PILES.wips, strict=True))
