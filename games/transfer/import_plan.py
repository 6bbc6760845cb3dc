"""What importing a file would do to a club as it is now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from games.display.speech import voice
from games.ledger.packing import Packed
from games.ledger.spellings import players_of, sitter_of
from games.ledger.state import Sitter
from games.models import Club, Player
from games.players.listing import unlisted_players
from games.players.lookalikes import Lookalikes
from games.transfer.clashes import clashes_in
from games.transfer.doubles.identities import identify
from games.transfer.doubles.questions import Answer, Answers, Kind, Question
from games.transfer.doubles.weighing import weigh
from games.transfer.reading import Reading, Remark
from scoring import limits
from scoring.names import fold
from scoring.problems import Problem

MOST_COMPARED = 200


@dataclass(frozen=True)
class Plan:
    """`fresh` are the matches to add: the `new` ones, and those of the `questions` so answered.

    `known` counts those that the club has, of which some are `hidden` or `corrected`. `unknown`
    holds the names that the club lacks, each in its first spelling, and `sitters` all the rest,
    with the unknown ones that the user has matched to a player. Both go by folded name.
    `changes` is the club's count of writes from before the plan was made.
    """

    fresh: Sequence[Packed]
    new: Sequence[Packed]
    questions: Sequence[Question]
    answers: Answers
    known: int
    hidden: int
    corrected: int
    players: Sequence[Player]
    sitters: Mapping[str, Sitter]
    unknown: Mapping[str, str]
    changes: int
    hints: Mapping[str, Player] = field(default_factory=dict)

    def asked(self, kind: Kind, answer: Answer | None = None) -> list[Question]:
        of_the_kind = (one for one in self.questions if one.kind is kind)
        return [one for one in of_the_kind if answer in (None, self.answers.to(one))]

    @cached_property
    def names(self) -> dict[str, str]:
        """Each spelling in the matches to add, with how it folds."""
        return {name: fold(name) for name in _names_in(self.fresh)}

    @property
    def new_names(self) -> list[str]:
        wanted = set(self.names.values()) - self.sitters.keys()
        return [name for folded, name in self.unknown.items() if folded in wanted]

    @property
    def matched(self) -> dict[str, int]:
        """The aliases that are in use."""
        return {f: self.sitters[f].entered_as for f in self.unknown if f in self.sitters}

    def player_of(self, pk: int) -> Player | None:
        return next((sitter_of(one).player for one in self.players if one.pk == pk), None)

    @cached_property
    def clashes(self) -> list[Problem]:
        seated = {n: self.sitters[f].player for n, f in self.names.items() if f in self.sitters}
        return list(islice(clashes_in(self.fresh, seated), limits.PROBLEMS)) if seated else []

    @property
    def remarks(self) -> list[Remark]:
        return [Remark(clash.line, voice().say(clash.message)) for clash in self.clashes]

    def lookalikes(self) -> dict[str, Player]:
        """For an unknown name, the player whose name it may be a slip for, or have replaced."""
        known = {player.name: sitter_of(player).player for player in self.players}
        names, closest = islice(self.unknown.values(), MOST_COMPARED), Lookalikes(known).closest
        found = ((n, self.hints.get(fold(n)) or known.get(closest(n) or "")) for n in names)
        return {name: player for name, player in found if player}


def plan_import(
    club: Club,
    reading: Reading,
    aliases: Mapping[str, int] | None = None,
    answers: Answers | None = None,
) -> Plan:
    """`aliases` gives the id of the player who is meant by an unknown name, folded."""
    matches, answers, changes = reading.matches, answers or Answers(), club.changes
    everyone = players_of(club) if club.pk else {}
    gone = unlisted_players(club) if everyone else ()
    players = {pk: player for pk, player in everyone.items() if pk not in gone}
    own = {player.folded: sitter_of(player) for player in players.values()}
    names = _names_in(matches)
    meant = {
        folded: sitter_of(players[pk])
        for folded in map(fold, names)
        if folded not in own and (pk := (aliases or {}).get(folded, 0)) in players
    }
    who = identify(club, names, own | meant, everyone)
    weighed = weigh(club, reading, who)
    asked = weighed.questions
    others = {i: match for i, match in enumerate(matches) if i not in weighed.known}
    unknown: dict[str, str] = {}
    for name in (*_names_in([*others.values()]), *(n for n in names if fold(n) in meant)):
        if fold(name) not in own:
            unknown.setdefault(fold(name), name)
    hints = {name: everyone[pk] for name, pk in weighed.renamed.items()} | dict(who.formerly)
    return Plan(
        fresh=[
            m for i, m in others.items() if i not in asked or answers.to(asked[i]) is Answer.ADD
        ],
        new=[match for index, match in others.items() if index not in asked],
        questions=list(asked.values()),
        answers=answers,
        known=len(weighed.known),
        hidden=weighed.hidden,
        corrected=weighed.corrected,
        players=list(players.values()),
        sitters=own | meant,
        unknown=unknown,
        changes=changes,
        hints={fold(name): player for name, player in hints.items() if player.pk in players},
    )


def _names_in(matches: Sequence[Packed]) -> list[str]:
    lineups = dict.fromkeys(match.names for match in matches)
    return list(dict.fromkeys(name for names in lineups for name in names))
