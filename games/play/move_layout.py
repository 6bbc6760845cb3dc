"""What `play/ways/moves.html` draws: the table as it lies, the pack, and every legal move."""

from functools import cached_property
from itertools import islice

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.display.drawing import draw_cards, draw_stack
from games.display.pack_grid import draw_pack
from games.display.sides import Side
from games.play.entry_forms import first
from games.play.entry_layout import EntryLayout
from games.play.move_forms import TRAIL
from games.replay.steps import spelt_out
from scoring.entries import Action, Log, Move
from scoring.legal import legal_moves
from scoring.logs import Position, position_after
from scoring.problems import Code

MOST_LISTED = 10


class MoveLayout(EntryLayout):
    @property
    def log(self) -> Log:
        return self.state.open_log or Log()

    @cached_property
    def position(self) -> Position:
        state = self.state
        return position_after(self.log, state.dealer, state.seating, state.rules)

    def to_play(self) -> str:
        return self.state.names[self.position.to_play]

    def wips(self) -> list[tuple[Side, int]]:
        return [pair for pair in zip(self.sides, self.position.wips, strict=True) if pair[1]]

    @cached_property
    def last_move(self) -> tuple[str, Move] | None:
        if not self.log.moves:
            return None
        state, log = self.state, self.log
        before = position_after(
            Log(log.table, log.moves[:-1]), state.dealer, state.seating, state.rules
        )
        return state.names[before.to_play], spelt_out(log.moves[-1], before.table)

    def opening_grid(self) -> SafeString:
        return draw_pack(self.state.seating.pack, name="table", chosen=self.values.get("table", ()))

    def grid(self) -> SafeString:
        pack, chosen = self.state.seating.pack, self.values.get("card", ())
        return draw_pack(pack, name="card", kind="radio", chosen=chosen, seen=self.position.seen)

    def targets(self) -> SafeString:
        chosen = self.values.get("targets", ())
        return format_html_join(
            "",
            '<label><input type="checkbox" name="targets" value="{}"{}>{}</label>',
            (
                (code := stack.cards[0].code, " checked" * (code in chosen), draw_stack(stack))
                for stack in self.position.table
            ),
        )

    def total(self) -> str:
        return first(self.values, "total")

    def irregular(self) -> str:
        """The `play` that would let the move which was just refused stand."""
        play = first(self.values, "play")
        illegal = {Code.ILLEGAL_CAPTURE, Code.ILLEGAL_BUILD}
        stood = play in ("x", "+") and any(problem.code in illegal for problem in self.problems)
        return f"{play}!" if stood else ""

    def options(self) -> SafeString:
        """The suit of the card played never matters, so each rank has one list, which CSS shows."""
        table, seen = self.position.table, self.position.seen
        stacks = {stack.cards[0]: stack.cards for stack in table}
        take, build = _("Take %(cards)s"), _("Build %(total)d on %(cards)s")
        more = format_html("<p>{}</p>", _("There are more moves: tap their cards on the table."))
        lists = []
        for rank, card in {c.rank: c for c in self.state.seating.pack if c not in seen}.items():
            moves = islice(legal_moves(table, card, self.state.rules), MOST_LISTED + 1)
            others = [move for move in moves if move.action is not Action.TRAIL]
            buttons = []
            for move in others[:MOST_LISTED]:
                named = " ".join(map(str, move.targets))
                cards = draw_cards(c for target in move.targets for c in stacks[target])
                if move.action is Action.CAPTURE:
                    value, words, look = f"x {named}", take % {"cards": cards}, "take"
                else:
                    words = build % {"total": move.total, "cards": cards}
                    value, look = f"+ {named} = {move.total}", "quiet"
                buttons.append(
                    f'<button name="play" value="{value}" class="{look}">{words}</button>'
                )
            buttons.append(more if len(others) > MOST_LISTED else "")
            lists.append(f'<div class="rank rank-{rank}">{"".join(buttons)}</div>')
        trail = format_html(
            '<button name="play" value="{}" class="quiet trail">{}</button>', TRAIL, _("Trail")
        )
        return SafeString(trail + "".join(lists))
