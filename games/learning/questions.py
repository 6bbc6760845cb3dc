"""The rules as questions and answers. Each anchor is a public address, so it never changes."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.rules import End, Moves, Rules, Ties, Until, Wip


class Question(NamedTuple):
    anchor: str
    asked: str
    answer: str


def dealing() -> Iterator[Question]:
    yield Question(
        "players",
        _("How many can play?"),
        _(
            "Two to six, with one pack of 52. Five leave out the kings and queens. Four or six "
            "may play as partners, in equal sides that each share a pile."
        ),
    )
    yield Question(
        "deal",
        _("How are the cards dealt?"),
        _(
            "Four to each player, two at a time, and four face up on the table. When the hands "
            "are empty, the same dealer gives four more each and none to the table. One pass "
            "through the pack is a manche."
        ),
    )
    yield Question(
        "order",
        _("Who starts?"),
        _("The player on the dealer’s left, who also deals the next manche. Play goes clockwise."),
    )


def turn(rules: Rules) -> Iterator[Question]:
    sums = rules.moves is not Moves.SIMPLE
    yield Question(
        "play",
        _("What do I do on my turn?"),
        _(
            "Play one card: capture, build or trail. The numerals run from the ace, worth 1, to "
            "the ten. The pictures (jack, queen and king) have no value."
        ),
    )
    yield Question(
        "capture",
        _("How do I capture?"),
        _("Take a loose card with a card of the same rank. Both go to your pile."),
    )
    yield Question(
        "trail",
        _("Must I capture when I can?"),
        _("No. You may always trail: lay your card loose on the table."),
    )
    one_only = _("No. A card takes one loose card or one build.")
    yield Question(
        "sum",
        _("Can I take cards that add up to mine?"),
        _("Yes. A numeral takes loose numerals that add up to its value.") if sums else one_only,
    )
    yield Question(
        "several",
        _("Can one card make several captures at once?"),
        _("Yes. A numeral may take any loose cards, sums and builds that each have its value.")
        if sums
        else one_only,
    )
    yield Question(
        "pictures",
        _("Can a picture take two pictures?"),
        _("No. A picture takes exactly one of its rank, and is never part of a build."),
    )


def builds(rules: Rules) -> Iterator[Question]:
    sums, doubles = rules.moves is not Moves.SIMPLE, rules.moves is Moves.DOUBLES
    yield Question(
        "build",
        _("How do I build?"),
        _("Lay a numeral on a loose numeral and announce their total, which is at most 10."),
    )
    yield Question(
        "must-hold",
        _("Must I hold a card of the total that I build?"),
        _("Yes. It must be in your hand when you build.")
        if rules.must_hold
        else _("No. You may build any total up to 10."),
    )
    yield Question(
        "take-build",
        _("Can I take someone else’s build?"),
        _("Yes. Anyone may take a build with a numeral equal to its total."),
    )
    yield Question(
        "raise",
        _("Can I raise a build?"),
        _("Yes. Anyone may add the card that they play, and nothing else, up to a total of 10."),
    )
    whole = _("No. A build is only taken whole, by a numeral equal to its total.")
    yield Question("split", _("Can I take one card out of a build?"), whole)
    if sums:
        yield Question("build-in-sum", _("Can a build be part of a sum?"), whole)
    yield Question(
        "build-on-several",
        _("Can I build on several loose cards?"),
        _("Yes. A new build may gather several loose numerals.")
        if sums
        else _("No. A card goes on one loose card or one build."),
    )
    yield Question(
        "double",
        _("Can I make a double build?"),
        _(
            "Yes. Stack two or more groups that each make the total you announce. A group is "
            "loose numerals, with or without your card; a build of that total; or one single "
            "build raised to it by your card. Unannounced, a build is the plain sum."
        )
        if doubles
        else _("No. A build is always worth the sum of all its cards."),
    )
    if doubles:
        yield Question(
            "raise-double",
            _("Can I raise a double build?"),
            _("No. Its total never changes, but more groups of that total may join it."),
        )


def wips(rules: Rules) -> Iterator[Question]:
    lone = rules.wip is Wip.LONE_CARD
    clearing = (
        _("No. Only taking a lone loose card is a wip.")
        if lone
        else _("Yes. The table is left empty.")
    )
    yield Question(
        "wip",
        _("What is a wip?"),
        _("Taking a loose card that is all alone on the table.")
        if lone
        else _("Any capture that leaves the table empty."),
    )
    yield Question("wip-build", _("Is taking a lone build a wip?"), clearing)
    if rules.moves is not Moves.SIMPLE:
        yield Question("wip-several", _("Is clearing several cards at once a wip?"), clearing)
    yield Question(
        "last-deal",
        _("Do wips count in the last deal?"),
        _("Yes. They count right up to the last card.")
        if rules.last_deal_wips
        else _("No. The last four cards of each player make no wips."),
    )
    yield Question(
        "cancel",
        _("Do wips cancel out?"),
        _("Yes. Every side gives up as many as the side with the fewest has.")
        if rules.cancel_wips
        else _("No. Every wip scores."),
    )


def scoring(rules: Rules, end: End) -> Iterator[Question]:
    yield Question(
        "leftovers",
        _("Who gets the cards left on the table?"),
        _("The side that captured last, or nobody if no one ever captured. That is never a wip."),
    )
    yield Question(
        "points",
        _("What scores?"),
        _("The piles are counted after each manche. The top score wins it, and level sides share."),
    )
    ties = {
        Ties.NOBODY: _("Nobody scores those points."),
        Ties.SPLIT: _("Two tied sides score 1 each. If more tie, nobody scores."),
        Ties.ONE_EACH: _("Every tied side scores 1."),
    }
    yield Question("ties", _("What if sides tie for a majority?"), ties[rules.ties])
    yield Question(
        "worked-example",
        _("How is a manche counted?"),
        _("Here are the piles at the end of a manche, and what they score."),
    )
    yield Question("end", _("When is the match over?"), _ending(end))


def _ending(end: End) -> str:
    count = end.target
    words = {
        Until.OPEN: _("When the players say so. The highest total wins, and level sides share."),
        Until.MANCHES: ngettext(
            "After %(count)d manche. The highest total wins, and level sides share.",
            "After %(count)d manches. The highest total wins, and level sides share.",
            count,
        ),
        Until.POINTS: ngettext(
            "When a manche ends with one side alone in the lead, on at least %(count)d point.",
            "When a manche ends with one side alone in the lead, on at least %(count)d points.",
            count,
        ),
        Until.WINS: _(
            "When one side alone has won most manches, and at least %(count)d. "
            "A shared manche is no win."
        ),
    }
    return words[end.until] % {"count": count}
