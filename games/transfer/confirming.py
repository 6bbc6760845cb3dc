"""A mark of what a preview showed, so that nothing else is saved in its name."""

import hashlib
from collections.abc import Iterable

from games.transfer.doubles.questions import Answer, Kind
from games.transfer.import_plan import Plan
from games.transfer.reading import Reading
from games.transfer.sheets import SheetOptions
from scoring.names import fold


def mark_of(reading: Reading, options: SheetOptions, plan: Plan) -> str:
    return ".".join([_reading_mark(reading, options), *_parts(plan)])


def reads_as_seen(reading: Reading, options: SheetOptions, mark: str) -> bool:
    return mark.partition(".")[0] == _reading_mark(reading, options)


def is_as_seen(plan: Plan, mark: str) -> bool:
    """Questions of a kind may have come or gone, as long as all of them are left."""
    seen, kinds = mark.split(".")[1:], list(Kind)
    if len(seen) != 1 + len(kinds):
        return False
    new, *asked = (was == now for was, now in zip(seen, _parts(plan), strict=True))
    # An answer whose question has gone would be dropped unseen.
    places = {one.place for one in plan.questions if plan.answers.to(one) is not Answer.LEAVE}
    lost = any(a is not Answer.LEAVE and p not in places for p, a in plan.answers.each.items())
    for_all = {Kind.DOUBLE: plan.answers.doubles, Kind.CHANGE: plan.answers.changes}
    return new and all(
        is_same or not (lost or for_all[kind] is not Answer.LEAVE or _is_answered(plan, kind))
        for kind, is_same in zip(kinds, asked, strict=True)
    )


def _is_answered(plan: Plan, kind: Kind) -> bool:
    return len(plan.asked(kind, Answer.LEAVE)) < len(plan.asked(kind))


def _reading_mark(reading: Reading, options: SheetOptions) -> str:
    """By the roles that columns got, so that choosing what was guessed changes nothing."""
    tops = reading.sheet.tops if reading.sheet else ()
    roles = [column.role.value for top in tops for column in top.columns]
    return _digest([options.split, options.scores, options.dates, sorted(options.ignore), roles])


def _parts(plan: Plan) -> list[str]:
    seats = {
        folded: plan.sitters[folded].player.pk
        for folded in map(fold, {name for match in plan.new for name in match.names})
        if folded not in plan.unknown
    }
    new = [*(match.fingerprint for match in plan.new), sorted(seats.items())]
    asked = (
        ((one.match.fingerprint, one.held.pk, one.held.version) for one in plan.asked(kind))
        for kind in Kind
    )
    return [_digest(new), *map(_digest, asked)]


def _digest(parts: Iterable[object]) -> str:
    digest = hashlib.blake2b(digest_size=8)
    for part in parts:
        digest.update(ascii(part).encode())
    return digest.hexdigest()
