"""Saving a file's matches, all or none, and taking a whole import out again."""

from collections.abc import Callable, Mapping
from uuid import uuid4

from django.db import IntegrityError, connection, transaction
from django.db.models import F, Min

from games.clubs.founding import found_club
from games.ledger.inserting import insert
from games.ledger.naming import checked_name
from games.ledger.rating_replay import replay
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.state import Sitter
from games.ledger.stored_json import Json
from games.ledger.writes import Write, once, revise
from games.models import Club, Import, Match, Player, Revision, Seat
from games.transfer.confirming import is_as_seen
from games.transfer.doubles.questions import Answer, Kind
from games.transfer.import_plan import Plan, plan_import
from games.transfer.past_imports import withdrawn_matches
from games.transfer.reading import Reading
from games.transfer.recalling import Recalled
from games.transfer.rewriting import take_back_changes, take_changes
from scoring import limits
from scoring.names import fold, tidy
from scoring.phrases import phrase

CHUNK = 500
# Each change is a write of its own, and the club's tables wait for them all.
MOST_CHANGES_ON_SITE = 500


@once
def import_matches(
    club: Club,
    write: Write,
    *,
    name: str,
    reading: Reading,
    aliases: Mapping[str, int] | None = None,
    plan: Plan | None = None,
    seen: str | None = None,
    recalled: Recalled | None = None,
    on_site: bool = False,
    progress: Callable[[int], object] = lambda count: None,
) -> Revision:
    """`plan` is one made before the lock, and `seen` the mark of what the user confirmed.

    The subject has how many matches were `added`, and how many were not, as `known`. Of those it
    counts the `changed` ones, and the `doubles` and `changes` that were left.
    """
    if reading.has_errors:
        raise Refused(
            "file_has_errors", phrase("Nothing was imported, because the file has errors.")
        )
    if reading.time_zone != club.time_zone:
        raise Refused(
            "time_zone_changed",
            phrase("The club's time zone was changed in the meantime. Import the file again."),
        )
    # The lock itself counts as a write. Any other may have brought the same matches.
    if plan is None or club.changes != plan.changes + 1:
        aliases = recalled.aliases if recalled else aliases
        plan = plan_import(club, reading, aliases, plan.answers if plan else None)
    if plan.clashes:
        raise Refused("seated_twice", plan.clashes[0].message)
    if seen is not None and not is_as_seen(plan, seen):
        message = phrase(
            "Nothing was imported, since the file no longer compares with the club’s matches as "
            "was shown. Check it, then import."
        )
        raise OutOfDate("plan_changed", message)
    name, taken = tidy(name)[-limits.TITLE :], plan.asked(Kind.CHANGE, Answer.TAKE)
    if on_site and len(taken) > MOST_CHANGES_ON_SITE:
        message = phrase(
            "Nothing was imported: the site takes {limit} changes at a time. The command “wippen "
            "import” takes more.",
            limit=MOST_CHANGES_ON_SITE,
        )
        raise Refused("too_many_changes", message)
    subject = _subject(name, reading, plan) | {"news": bool(recalled and recalled.has_news(plan))}
    if plan.fresh or taken or subject["news"]:
        source = Import(club=club, name=name, changed=len(taken))
        if reading.sheet and recalled and (memory := recalled.to_remember(plan)):
            source.shape, source.choices = reading.sheet.shape, memory.to_json()
        source.save()
        take_changes(club, write, source, taken)
        _free_ids(club, plan)
        insert(club, plan.fresh, _seat(club, reading, plan), source=source, progress=progress)
        subject["import"] = source.pk
    return revise(club, write, Revision.Action.IMPORT, subject=subject)


@transaction.atomic
def club_for_import(slug: str) -> Club:
    """Call it in the import's transaction, so that a failed import leaves no club."""
    if club := Club.objects.filter(slug=slug).first():
        return club
    try:
        return found_club(name=slug, slug=slug)
    except IntegrityError:
        return Club.objects.get(slug=slug)


def _subject(name: str, reading: Reading, plan: Plan) -> Json:
    return {
        "name": name,
        "added": len(plan.fresh),
        "known": len(reading.matches) - len(plan.fresh),
        "hidden": plan.hidden,
        "corrected": plan.corrected,
        "changed": len(plan.asked(Kind.CHANGE, Answer.TAKE)),
        "doubles": len(plan.asked(Kind.DOUBLE, Answer.LEAVE)),
        "changes": len(plan.asked(Kind.CHANGE, Answer.LEAVE)),
    }


@once
def undo_import(club: Club, write: Write, *, pk: int) -> Revision:
    """Hides the import's matches, corrected or not, and takes back its changes to others.

    The subject counts the `hidden`, the `restored`, and those `staying` as they were changed since.
    """
    source = club.imports.filter(pk=pk, undone=False).first()
    if source is None:
        raise Refused("import_undone", phrase("This import has been undone already."))
    restored, staying = take_back_changes(club, write, source) if source.changed else (0, 0)
    seats = Seat.objects.filter(match__source=source, counts=True)
    players = set(seats.values_list("player", flat=True).distinct())
    since = seats.aggregate(first=Min("order"))["first"]
    seats.update(counts=False, rating=None, change=None, career="")
    hidden = source.matches.filter(hidden=False).update(hidden=True, version=F("version") + 1)
    club.imports.filter(pk=pk).update(undone=True)
    if since:
        replay(club, since=since, players=players)
    counts = {"hidden": hidden, "restored": restored, "staying": staying}
    subject = {"name": source.name, "import": pk} | counts
    return revise(club, write, Revision.Action.UNDO_IMPORT, subject=subject)


def _free_ids(club: Club, plan: Plan) -> None:
    """A withdrawn match comes back as the file has it now, so its hidden copy gives up its id."""
    wanted = {match.uuid for match in plan.fresh}
    held = [pk for pk, uuid in withdrawn_matches(club).values_list("pk", "uuid") if uuid in wanted]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {Match._meta.db_table} SET uuid = %s WHERE id = %s",
            [(uuid4().hex, pk) for pk in held],
        )


def _seat(club: Club, reading: Reading, plan: Plan) -> dict[str, Sitter]:
    """A player whom the club no longer lists is new again, and is made over."""
    new = Player.objects.bulk_create(
        (
            Player(
                club=club,
                name=checked_name(name),
                folded=fold(name),
                guest=fold(name) in reading.guests,
                retired=fold(name) in reading.retired,
            )
            for name in plan.new_names
        ),
        batch_size=CHUNK,
        update_conflicts=True,
        unique_fields=("club", "folded"),
        update_fields=("name", "guest", "retired"),
    )
    sitters = {**plan.sitters, **{player.folded: Sitter(player.pk, player) for player in new}}
    return {name: sitters[folded] for name, folded in plan.names.items()}
