"""The place between two manches, where a forgotten one can go."""

from games.ledger.state import MatchState


def gap_version(state: MatchState, index: int) -> str:
    """Changes when the players do, or the manche on either side of the place `index`."""
    neighbours = state.manches[max(index - 1, 0) : index + 1]
    return ":".join([state.lineup, str(index), *(kept.key for kept in neighbours)])


def likely_dealer(state: MatchState, index: int) -> int:
    if index:
        return state.seating.left_of(state.manches[index - 1].dealer)
    return (state.manches[0].dealer - 1) % len(state.sitters) if state.manches else state.dealer
