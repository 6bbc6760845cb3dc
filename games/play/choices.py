"""What a user may do with an entry that was overtaken."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.ledger.state import MatchState
from games.play.returned_form import Clash


@dataclass(frozen=True, slots=True)
class Choice:
    """The entry is sent again with `fields`, to follow `after` in this match or `elsewhere`.

    If it is discarded, it is the saves behind it that follow `after`.
    """

    code: str
    label: str
    after: str
    fields: Mapping[str, str] = field(default_factory=dict)
    discards: bool = False
    elsewhere: str = ""


def between_versions(
    state: MatchState, clash: Clash, *, form: str, after: str, may_replace: bool
) -> Iterator[Choice]:
    """Whatever follows a log in play finishes it, so no choice puts a whole manche there."""
    assert clash.theirs
    index = clash.theirs.number - 1
    is_in_play, is_last = index == state.complete_manches, index == len(state.manches) - 1
    is_whole = bool(clash.mine.shares) if clash.mine else form not in ("opening", "tapped", "typed")

    head = after if is_in_play else state.manches[index].head
    yield Choice("keep", _("Keep the saved one"), head, discards=True)
    if may_replace and (is_whole or is_last):
        instead = {"instead": state.manche_version(index)}
        yield Choice("replace", _("Replace it with mine"), after, instead)
        if clash.can_stay_finished:
            label = _("Replace it, and keep the match finished")
            yield Choice("replace-finished", label, after, instead | {"keep_finished": "yes"})

    carries_on = form == "tapped" or (form == "typed" and clash.agreed > 0)
    if is_whole and not carries_on and state.open_log:
        label = _("Keep both: mine goes before the manche in play")
        yield Choice("both", label, state.head, {"keep_log": "yes"})
    elif is_in_play if carries_on else not state.open_log:
        yield Choice("both", _("Keep both: mine comes next"), state.head)


def after_the_end(
    *,
    after: str,
    next_id: str,
    next_in_play: str,
    handed_on: str,
    may_follow: bool,
    may_add_here: bool,
    keep_log: bool,
) -> Iterator[Choice]:
    """`next_in_play` is the address of the next match, and `handed_on` a date in words."""
    if next_in_play:
        yield Choice("next", _("Take it to the next match"), "", elsewhere=next_in_play)
    elif may_follow:
        rematch = {"rematch": next_id or "yes"}
        if handed_on:
            label = _("Start a rematch with it, dated %(date)s") % {"date": handed_on}
            yield Choice("rematch-dated", label, after, rematch | {"dated": "same"})
        label = _("Start a rematch with it now") if handed_on else _("Start a rematch with it")
        yield Choice("rematch", label, after, rematch | {"dated": "now"})
    if may_add_here:
        fields = {"play_on": "yes"} | ({"keep_log": "yes"} if keep_log else {})
        yield Choice("add", _("Add it to this match"), after, fields)
    yield Choice("discard", _("Discard mine"), after, discards=True)
