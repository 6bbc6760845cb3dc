"""What each change of one entrant's seat would do to a draft's cost, without making it."""

from operator import add, sub

from scoring.draw.draft import Draft
from scoring.draw.task import OPPONENT_AGAIN, OPPONENTS, PARTNER_AGAIN, PARTNERS, SHORT_AGAIN

# The change in cost, with whom to swap, and whether their partners swap too.
Swap = tuple[int, int, bool]


def swaps_of(draft: Draft, at: int, one: int, most: int) -> list[Swap]:
    """The swaps with someone seated in that round that would add no more than `most`."""
    return (_with_partners if draft.task.partners else _alone)(draft, at, one, most)


def _alone(draft: Draft, at: int, one: int, most: int) -> list[Swap]:
    prices, burdens, full = draft.prices[OPPONENTS], draft.burdens[at], draft.task.full
    home, own = draft.table_of[at][one], prices[one]
    first, *mates = (mate for mate in home if mate != one)
    coming = map(sub, prices[first], map(add, burdens, own))
    for mate in mates:
        coming = map(add, coming, prices[mate])
    rest = list(map(add, coming, draft.short_prices) if len(home) < full else coming)
    swaps = []
    for table in draft.rounds[at]:
        if table is home:
            continue
        going = -burdens[one]
        for other in table:
            going += own[other]
        if len(table) < full:
            going += draft.short_prices[one] - 2 * SHORT_AGAIN * (len(home) < full)
        for other in table:
            if going + rest[other] <= most:
                swaps.append((going + rest[other], other, False))  # noqa: PERF401
    return swaps


def _with_partners(draft: Draft, at: int, one: int, most: int) -> list[Swap]:
    against, beside, burdens = draft.prices[OPPONENTS], draft.prices[PARTNERS], draft.burdens[at]
    home, partner = draft.table_of[at][one], draft.partner_of(at, one)
    own, partners, half = against[one], against[partner], len(home) // 2
    opponents = [mate for mate in home if mate not in (one, partner)]
    coming = map(sub, against[opponents[0]], burdens)
    for mate in opponents[1:]:
        coming = map(add, coming, against[mate])
    rest = list(coming)
    pair_burden = burdens[one] + burdens[partner] - 2 * (beside[one][partner] - PARTNER_AGAIN)
    swaps = []
    for table in draft.rounds[at]:
        if table is home:
            continue
        going, following = 0, 0
        for other in table:
            going += own[other]
            following += partners[other]
        for seat, other in enumerate(table):
            theirs = table[seat - half]
            opposing = going - own[other] - own[theirs] + rest[other]
            change = opposing + beside[one][theirs] + beside[partner][other] - burdens[one]
            if change <= most:
                swaps.append((change, other, False))
            if seat < half:
                change = opposing + following - partners[other] - partners[theirs] + rest[theirs]
                change += 2 * (beside[other][theirs] - PARTNER_AGAIN) - pair_burden
                if change <= most:
                    swaps.append((change, other, True))
    for other in opponents:
        theirs = draft.partner_of(at, other)
        change = 2 * (PARTNER_AGAIN + OPPONENT_AGAIN - 2 * SHORT_AGAIN)
        for stays, was, will_be in ((partner, one, other), (theirs, other, one)):
            change += against[stays][was] - beside[stays][was]
            change += beside[stays][will_be] - against[stays][will_be]
        if change <= most:
            swaps.append((change, other, False))
    return swaps
