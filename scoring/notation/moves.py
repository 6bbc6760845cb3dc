"""Reads one move."""

import re

from scoring.cards import Card
from scoring.entries import Action, Move
from scoring.notation.faults import LineError, excerpt, unreadable
from scoring.notation.letters import Letters
from scoring.notation.lines import without_stop
from scoring.notation.tokens import card_of, number_of, scan, stray, unknown_card
from scoring.phrases import Phrase, phrase

_LABEL = re.compile(r"[0-9]++\s*+[.)]\s*")
_TOTALS = {str(total): total for total in range(1, 11)}
_ACTIONS = {"takes": Action.CAPTURE, "on": Action.BUILD}
_TRAIL, _CAPTURE, _BUILD = Action.TRAIL, Action.CAPTURE, Action.BUILD


def clean_move(text: str, cards: dict[str, Card]) -> Move | None:
    """A short cut for a move as Wippen itself writes it, which `read_move` would read the same."""
    try:
        match text.split():
            case [card]:
                return Move(cards[card], _TRAIL)
            case [card, "x", target]:
                return Move(cards[card], _CAPTURE, (cards[target],))
            case [card, "+", *targets, "=", total] if targets:
                return Move(cards[card], _BUILD, tuple([cards[t] for t in targets]), _TOTALS[total])
            case [card, "x" | "+" as sign, *targets] if targets:
                action = _CAPTURE if sign == "x" else _BUILD
                return Move(cards[card], action, tuple([cards[t] for t in targets]))
    except KeyError:
        pass
    return None


def without_label(text: str) -> str:
    """Less a move's number, as in `12.` or `12)`."""
    label = _LABEL.match(text)
    return text[label.end() :] if label else text


def read_move(text: str, letters: Letters, line: int) -> Move:
    bare = without_stop(text)
    irregular = bare.endswith("!")
    tokens = scan(without_stop(bare.rstrip("! ")))
    if not tokens:
        raise unreadable(_no_move(text))
    played, *others = tokens
    if played.lastgroup != "card":
        raise stray(played, tokens, _no_move(text))
    if not others:
        return Move(card_of(played, letters, line), irregular=irregular)
    action = _ACTIONS.get(others.pop(0).lastgroup or "")
    total = None
    if action is Action.BUILD and others and others[-1].lastgroup == "total":
        total = number_of(others.pop()["announced"])
    if action is None or not others or others[-1].lastgroup == "on":
        raise unreadable(_no_move(text))
    targets = [token for token in others if token.lastgroup != "on"]
    for target in targets:
        if target.lastgroup == "junk" and len(targets) == 1:
            raise unknown_card(target)
        if target.lastgroup != "card":
            raise stray(target, tokens, _no_move(text))
    card, *taken = (card_of(token, letters, line) for token in (played, *targets))
    return Move(card, action, tuple(taken), total, irregular)


def is_move(text: str) -> bool:
    try:
        read_move(without_label(text), Letters(), 0)
    except LineError:
        return False
    return True


def _no_move(text: str) -> Phrase:
    return phrase(
        "“{text}” is not a move. A trail is 4♣, a capture 7♥ x 7♣, and a build 2♦ + 5♣ = 7.",
        text=excerpt(text),
    )
