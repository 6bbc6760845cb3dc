"""Saving a file's matches, all or none, and taking a whole import out again."""

from collections.abc import Callable, Mapping
from uuid import uuid4

from django.db import IntegrityError, connection, transaction
from django.db.models import F, Min

from games.clubs.founding import found_club
from games.ledger.inserting import insert
from games.ledger.naming import checked_name
from games.ledger.rating_replay import replay
from games.ledger.refusals import Refused
from games.ledger.state import Sitter
from games.ledger.writes import Write, once, revise
from games.models import Club, Import, Match, Player, Revision, Seat
from games.transfer.import_plan import Plan, plan_import
from games.transfer.past_imports import withdrawn_matches
from games.transfer.reading import Reading
from scoring import limits
from scoring.names import fold, tidy
from scoring.phrases import phrase

CHUNK = 500


@once
def import_matches(
    club: Club,
    write: Write,
    *,
    name: str,
    reading: Reading,
    aliases: Mapping[str, int] | None = None,
    progress: Callable[[int], object] = lambda count: None,
) -> Revision:
    """The revision's subject has how many matches were `added`, and how many were `known`."""
    if reading.has_errors:
        raise Refused(
            "file_has_errors", phrase("Nothing was imported, because the file has errors.")
        )
    if reading.time_zone != club.time_zone:
        raise Refused(
            "time_zone_changed",
            phrase("The club's time zone was changed in the meantime. Import the file again."),
        )
    # Planned again under the lock, since another import may have brought the same matches.
    plan = plan_import(club, reading, aliases)
    if plan.clashes:
        raise Refused("seated_twice", plan.clashes[0].message)
    name = tidy(name)[-limits.TITLE :]
    added = len(plan.fresh)
    subject = {"name": name, "added": added, "known": len(reading.matches) - added}
    if added:
        source = Import.objects.create(club=club, name=name)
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


@once
def undo_import(club: Club, write: Write, *, pk: int) -> Revision:
    """Hides the import's matches, corrected or not. The subject has how many were `hidden`."""
    source = club.imports.filter(pk=pk, undone=False).first()
    if source is None:
        raise Refused("import_undone", phrase("This import has been undone already."))
    seats = Seat.objects.filter(match__source=source, counts=True)
    players = set(seats.values_list("player", flat=True).distinct())
    since = seats.aggregate(first=Min("order"))["first"]
    seats.update(counts=False, rating=None, change=None, career="")
    hidden = source.matches.filter(hidden=False).update(hidden=True, version=F("version") + 1)
    club.imports.filter(pk=pk).update(undone=True)
    if since:
        replay(club, since=since, players=players)
    subject = {"name": source.name, "import": pk, "hidden": hidden}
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
    names = {name for match in plan.fresh for name in match.names}
    return {name: sitters[fold(name)] for name in names}
