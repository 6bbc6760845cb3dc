"""Sorts a file's matches into those that the club has, those that it may have, and new ones."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from games.ledger.packing import Packed
from games.models import Club
from games.transfer.doubles import asking
from games.transfer.doubles.facts import Facts, facts_of
from games.transfer.doubles.identities import Identities, Recognised, recognise
from games.transfer.doubles.misreadings import misread_players, pair_misreadings
from games.transfer.doubles.pairing import Pair, Pairing, Tie
from games.transfer.doubles.passes import pair_equals, pair_lookalikes, pair_without_strangers
from games.transfer.doubles.questions import Question
from games.transfer.doubles.reach import within_reach
from games.transfer.doubles.renames import likely_renames
from games.transfer.doubles.shelf import Held, held_by, present_facts
from games.transfer.doubles.versions import corrected_in, earlier_facts
from games.transfer.reading import Reading


@dataclass
class Weighed:
    """Both go by the index in the file. `hidden` and `corrected` count some of the `known`.

    `renamed` has, for a name of the file, the club's player whom it seems to have replaced.
    """

    known: Collection[int] = ()
    questions: Mapping[int, Question] = field(default_factory=dict)
    hidden: int = 0
    corrected: int = 0
    renamed: Mapping[str, int] = field(default_factory=dict)


def weigh(club: Club, reading: Reading, who: Identities) -> Weighed:
    shelf = held_by(club) if club.pk else {}
    return _Scales(club, reading, who, shelf).weigh() if shelf else Weighed()


class _Scales:
    def __init__(
        self, club: Club, reading: Reading, who: Identities, shelf: Mapping[int, Held]
    ) -> None:
        self.club, self.who, self.shelf = club, who, shelf
        self.matches, self.sheet = reading.matches, reading.sheet
        self.corrected = corrected_in(club)
        self.changed = self.corrected.on_the_site | self.corrected.by_a_file
        self.file: dict[int, Facts] = {}
        self.versions: dict[int, list[Facts]] = {}
        self.renames: dict[int, int] = {}

    def weigh(self) -> Weighed:
        found = recognise(self.matches, self.shelf, self.corrected.by_a_file)
        pairs = {i: Pair(pk, Tie.SAME, pk in self.changed) for i, pk in found.unchanged.items()}
        self.file = {i: self._facts(self.matches[i]) for i in (*found.unnamed, *found.by_id)}
        self._load([self.shelf[pk] for pk in found.by_id.values()])
        pairs |= {index: self._by_id(index, pk) for index, pk in found.by_id.items()}
        if found.unnamed:
            pairs = self._pair(found, pairs)
        known = {index: pair for index, pair in pairs.items() if self._is_sure(index, pair)}
        names = self.who.in_file
        return Weighed(
            known=known.keys(),
            questions=self._ask({i: pairs[i] for i in sorted(pairs.keys() - known.keys())}),
            hidden=sum(self.shelf[pair.match].hidden for pair in known.values()),
            corrected=sum(pair.outdated for pair in known.values()),
            renamed={names[new]: old for old, new in self.renames.items()},
        )

    def _facts(self, match: Packed) -> Facts:
        sides = [map(self.who.ids.__getitem__, side) for side in match.sides]
        return facts_of(match.played, self.club.zone, sides, match.points, match.totals)

    def _load(self, matches: Collection[Held]) -> None:
        self.versions |= {pk: [facts] for pk, facts in present_facts(self.club, matches)}
        changed = [held.pk for held in matches if held.pk in self.changed]
        for pk, earlier in earlier_facts(self.club, changed, self.who.players):
            self.versions[pk] += earlier

    def _by_id(self, index: int, pk: int) -> Pair:
        """An export that was made before the match ended has only its beginning."""
        ours, versions = self.file[index], self.versions[pk]
        for age, theirs in enumerate(versions):
            if ours.rows == theirs.rows[: len(ours.rows)]:
                return Pair(pk, Tie.SAME, age > 0)
        pair = Pair(pk, Tie.RESCORED)
        is_change = asking.can_change(pair, self.shelf[pk], ours, versions[0])
        return pair if is_change else Pair(pk, Tie.SAME)

    def _pair(self, found: Recognised, pairs: dict[int, Pair]) -> dict[int, Pair]:
        file = {index: self.file[index] for index in found.unnamed if self.file[index].rows}
        taken = {pair.match for pair in pairs.values()}
        free = [held for held in self.shelf.values() if held.pk not in taken]
        sources = {source for pk in taken if (source := self.shelf[pk].source)}
        near = {held.pk for held in within_reach(self.club, free, file.values(), sources)}
        wanted = [held for held in free if held.pk in near or held.pk in self.corrected.redated]
        self._load(wanted)
        wanted.sort(key=lambda held: not held.counts)
        scored = ((held.pk, [f for f in self.versions[held.pk] if f.rows]) for held in wanted)
        pairing = Pairing(file, {pk: versions for pk, versions in scored if versions}, pairs)
        pair_equals(pairing)
        if pairing.file and pairing.club:
            pair_misreadings(pairing, misread_players(self.sheet, self.who.ids, self.who.in_club))
            self.renames = likely_renames(pairing, self.who.in_file, self.who.in_club)
            pair_without_strangers(pairing)
            for versions in pairing.club.values():
                versions[:] = [facts.renamed(self.renames) for facts in versions]
            imports = {pk: held.source for pk, held in self.shelf.items()}
            pair_lookalikes(pairing, imports, [pk for pk in imports if imports[pk]])
        return pairing.pairs

    def _is_sure(self, index: int, pair: Pair) -> bool:
        """One entered by hand may have been hidden or given up to make way for the file's."""
        held = self.shelf[pair.match]
        by_hand = held.source is None and self.matches[index].uuid is None
        return pair.tie is Tie.SAME and not (by_hand and (pair.outdated or not held.counts))

    def _ask(self, pairs: Mapping[int, Pair]) -> dict[int, Question]:
        places = asking.places_of(self.matches, pairs)
        ways = asking.ways_of([pair.match for pair in pairs.values() if pair.tie is Tie.RESCORED])
        questions = {}
        for index, pair in pairs.items():
            held, facts = self.shelf[pair.match], self.versions[pair.match][0]
            question = asking.as_double(places[index], self.matches[index], pair, held, facts)
            ours = self.file[index]
            theirs = facts if question.match.uuid else facts.renamed(self.renames)
            if asking.can_change(pair, held, ours, theirs):
                corrected = pair.outdated or held.pk in self.corrected.on_the_site
                question = asking.as_change(
                    question, pair, ours, theirs, corrected=corrected, ways=ways.get(held.pk, [])
                )
            questions[index] = question
        return questions
