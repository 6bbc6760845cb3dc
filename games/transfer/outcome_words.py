"""What an import or its undoing did and left, in words that the page and the command share."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.ledger.stored_json import Json


def passed_over(known: int, hidden: int = 0, corrected: int = 0) -> list[str]:
    lines = []
    if known:
        words = ngettext(
            "%(count)d match is in the club already, and is not added again.",
            "%(count)d matches are in the club already, and are not added again.",
            known,
        )
        lines.append(words % {"count": known})
    if hidden:
        words = ngettext(
            "%(count)d of those has been hidden, and stays so.",
            "%(count)d of those have been hidden, and stay so.",
            hidden,
        )
        lines.append(words % {"count": hidden})
    if corrected:
        words = ngettext(
            "%(count)d of those has been corrected since, and stays so.",
            "%(count)d of those have been corrected since, and stay so.",
            corrected,
        )
        lines.append(words % {"count": corrected})
    return lines


def left(doubles: int, changes: int) -> list[str]:
    of_doubles = ngettext(
        "%(count)d likely double is left out.", "%(count)d likely doubles are left out.", doubles
    )
    of_changes = ngettext(
        "%(count)d change to an earlier match is not taken.",
        "%(count)d changes to earlier matches are not taken.",
        changes,
    )
    counts = ((of_doubles, doubles), (of_changes, changes))
    return [words % {"count": count} for words, count in counts if count]


def not_added(done: Json) -> list[str]:
    """From an import's subject, in which `known` counts all that it did not add."""
    doubles, changes, changed, hidden, corrected = (
        done.get(name, 0) for name in ("doubles", "changes", "changed", "hidden", "corrected")
    )
    words = ngettext("Changed %(count)d match.", "Changed %(count)d matches.", changed)
    return [
        *([words % {"count": changed}] if changed else ()),
        *passed_over(done["known"] - doubles - changes - changed, hidden, corrected),
        *left(doubles, changes),
        *([_("These choices are remembered for the next sheet.")] if done.get("news") else ()),
    ]


def added(count: int) -> str:
    if not count:
        return _("There is nothing new to add.")
    return ngettext("Added %(count)d match.", "Added %(count)d matches.", count) % {"count": count}


def undone(done: Json) -> list[str]:
    hidden, restored, staying = (done.get(name, 0) for name in ("hidden", "restored", "staying"))
    of_hidden = ngettext(
        "The import is undone: %(count)d match is hidden.",
        "The import is undone: %(count)d matches are hidden.",
        hidden,
    )
    of_restored = ngettext(
        "%(count)d change is taken back.", "%(count)d changes are taken back.", restored
    )
    of_staying = ngettext(
        "%(count)d change stays, since its match was changed again later.",
        "%(count)d changes stay, since their matches were changed again later.",
        staying,
    )
    rest = ((of_restored, restored), (of_staying, staying))
    return [of_hidden % {"count": hidden}, *(words % {"count": n} for words, n in rest if n)]
