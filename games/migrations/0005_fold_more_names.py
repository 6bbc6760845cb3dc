"""More spellings count as one name. Players who thereby share one stay two, and are asked about.

The rules for names are spelt out here, so that this step stays the same when they change again.
"""

import re
import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

from django.db import migrations, models

Rows = Callable[[str], Any]

NAME = 60
DIRECTIONS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
PLAIN = {
    "[`\u02b9\u02bb-\u02bd\u02ca\u02cb\u055a\u05f3\u2018\u2019\u201b\u2032\ua78c]": "'",
    "[\u058a\u05be\u1806\u2010\u2012-\u2015\u2043\u2212\u2e17\u2e3a\u2e3b\u30a0]": "-",
    "[\u115f\u1160\u2800]": " ",
    "[\u00ad\u0300-\u036f\u180e\u200b-\u200d\u2060-\u2064\u206a-\u206f\ufe00-\ufe0f\ufeff]": "",
}


def fold(name: str) -> str:
    text = re.sub("[\u00b4\u1ffd]", "'", DIRECTIONS.sub("", name))
    text = unicodedata.normalize("NFKD", text).casefold().translate(LETTERS)
    for kinds, plain in PLAIN.items():
        text = re.sub(kinds, plain, text)
    return " ".join(text.lower().split())


def tidy(name: str) -> str:
    shown = " ".join(unicodedata.normalize("NFC", DIRECTIONS.sub("", name)).split())
    return shown if fold(shown) else "?"


def numbered(name: str, taken: set[str]) -> str:
    names = (f"{name[: NAME - len(f' ({n})')].rstrip()} ({n})" for n in count(2))
    return next(name for name in names if fold(name) not in taken)


def upgrade(apps: Any, editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("games", model).objects.using(editor.connection.alias)

    for club in rows("Club").all():
        changed = refold_players(club, rows)
        changed |= tidy_seasons(rows("Season").filter(club=club))
        changed |= tidy_all(rows("Club").filter(pk=club.pk), "name")
        for model, field in (("Evening", "title"), ("Link", "label"), ("Import", "name")):
            changed |= tidy_all(rows(model).filter(club=club), field)
        if changed:
            rows("Club").filter(pk=club.pk).update(mark=secrets.token_urlsafe(18))
            playing = rows("Match").filter(club=club, status="playing")
            playing.update(version=models.F("version") + 1)
    refold_accounts(rows("Account"))


def tidy_all(rows: Any, field: str) -> bool:
    marked = [(pk, text) for pk, text in rows.values_list("pk", field) if DIRECTIONS.search(text)]
    for pk, text in marked:
        rows.filter(pk=pk).update(**{field: tidy(text)})
    return bool(marked)


def tidy_seasons(seasons: Any) -> bool:
    marked = [season for season in seasons if DIRECTIONS.search(season.name)]
    for season in marked:
        others = {fold(other.name) for other in seasons if other != season}
        name = tidy(season.name)
        if fold(name) in others:
            name = numbered(name, others)
        season.name = name
        season.save(update_fields=["name"])
    return bool(marked)


def refold_accounts(accounts: Any) -> None:
    """An account whose new key is taken keeps its old one, and signs in as it always did."""
    for account in accounts.order_by("pk"):
        name, folded = tidy(account.username), fold(account.username)
        others = accounts.exclude(pk=account.pk)
        taken = others.filter(models.Q(folded=folded) | models.Q(username=name))
        if folded and (name, folded) != (account.username, account.folded) and not taken.exists():
            accounts.filter(pk=account.pk).update(username=name, folded=folded)


def refold_players(club: Any, rows: Rows) -> bool:
    players = rows("Player").filter(club=club).order_by("pk").in_bulk()
    were = {pk: (player.name, player.folded) for pk, player in players.items()}
    groups = defaultdict(list)
    for player in players.values():
        groups[fold(tidy(player.name))].append(player)
    taken = set(groups)
    for group in groups.values():
        if len(group) > 1:
            tell_apart(group, players, taken, rows)
    for player in players.values():
        player.name = tidy(player.name)
        player.folded = fold(player.name)
    changed = [one for pk, one in players.items() if (one.name, one.folded) != were[pk]]
    # No key holds a tab, so none is in another's way while they change.
    for player in changed:
        rows("Player").filter(pk=player.pk).update(folded=f"\t{player.pk}")
    for player in changed:
        if player.folded != were[player.pk][1]:
            player.former_folded = were[player.pk][1]
        player.save()
    return bool(changed)


def tell_apart(group: list[Any], players: dict[int, Any], taken: set[str], rows: Rows) -> None:
    """One keeps the name, and the others get a number."""

    def holder(player: Any) -> Any:
        return holder(players[player.merged_into_id]) if player.merged_into_id else player

    def claim(player: Any) -> tuple[int, ...]:
        is_spelling = holder(player) != player and holder(player) in group
        return is_gone(player, rows), is_spelling, tidy(player.name) != player.name, player.pk

    first, *others = sorted(group, key=claim)
    for player in others:
        player.name = numbered(tidy(player.name), taken)
        taken.add(fold(player.name))
        player.namesake = not is_gone(player, rows)
        known = holder(first)
        may_be_one = player.namesake and not player.merged_into_id and player != known
        if may_be_one and not have_met(player, known, rows):
            player.resembles_id = known.pk


def is_gone(player: Any, rows: Rows) -> bool:
    """Removed by hand, or brought by an import that was undone."""
    seats = rows("Seat").filter(player=player)
    if (
        player.merged_into_id
        or seats.filter(match__hidden=False).exists()
        or rows("Player").filter(merged_into=player).exists()
        or rows("Attendance").filter(player=player, evening__hidden=False).exists()
    ):
        return False
    by_hand = rows("Revision").filter(
        club=player.club_id, action__in=("add-player", "remove-player"), subject__player=player.pk
    )
    if last := by_hand.order_by("pk").last():
        return bool(last.action == "remove-player")
    return bool(seats.exists() and not seats.exclude(match__source__undone=True).exists())


def have_met(one: Any, other: Any, rows: Rows) -> bool:
    """Two who sat at one table or came to one evening are two people."""
    evenings = rows("Evening").filter(hidden=False, attendances__player=one)
    return bool(
        rows("Match").filter(seats__player=one).filter(seats__player=other).exists()
        or evenings.filter(attendances__player=other).exists()
    )


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_evenings"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="former_folded",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="player",
            name="namesake",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(upgrade, migrations.RunPython.noop),
    ]
