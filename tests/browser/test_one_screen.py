"""At 360 by 640 a count needs no scrolling."""

import pytest
from playwright.sync_api import expect

from scoring.seating import Seating
from tests.browser.table import IS_IN_VIEW, Thumb, settled
from tests.evenings import play, url

USUAL = ["Anne", "Bruno", "Françoise", "Dirk"]
LONG = [
    "Marie-Christine Vandenbroucken",
    "Marie-Charlotte Vandenbroucken",
    "Wolfeschlegelsteinhausenberger",
    "Jean-Baptiste de la Vallée Pou",
]
NEEDED = ".totals b, #count .band input, #count .band [data-step], #count .save button"
# Its total, the rest, eight tokens, and the wips with their two buttons.
PER_SIDE = 1 + 1 + 8 + 3


def out_of_view(page, sides):
    needed = page.locator(NEEDED)
    assert needed.count() == sides * PER_SIDE + 1
    return needed.evaluate_all(
        f"""(all) => all.filter((part) => !({IS_IN_VIEW})(part))
            .map((part) => part.ariaLabel ?? part.textContent)"""
    )


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_the_totals_every_token_the_wips_and_save_are_in_view(owners_phone, club, language):
    page, hidden = owners_phone(plain=True, locale=language), {}
    tables = [
        (names[:players], Seating.partners(players, sides))
        for names in (USUAL, LONG)
        for players, sides in ((2, 2), (4, 2), (3, 3), (4, 4))
    ]
    for names, seating in tables:
        page.goto(url("match", play(club, names, seating=seating)))
        sides, thumb = len(seating.sides), Thumb(page)
        case = f"{names[0]}, {len(names)} players, {sides} sides"
        hidden[case, "empty"] = out_of_view(page, sides)
        for manches, network in enumerate(("online", "offline"), 1):
            page.context.set_offline(network == "offline")
            thumb.give(most_cards=0, most_suit=0, rest=1)
            hidden[case, network, "filled"] = out_of_view(page, sides)
            thumb.save()
            expect(page.locator(".line")).to_have_count(manches)
            queue = "offline" if network == "offline" else ""
            expect(page.locator("#live")).to_have_attribute("data-queue", queue)
            hidden[case, network, "saved"] = out_of_view(page, sides)
        page.context.set_offline(False)
        settled(page)
        assert len(set(page.locator(".totals .name").all_inner_texts())) == sides
    faults = [f"{case}: {len(parts)}, as {parts[-1]}" for case, parts in hidden.items() if parts]
    assert not faults, "\n".join(faults)


def test_a_target_below_the_fold_or_under_a_bar_costs_a_scroll(new_phone):
    page = new_phone()
    page.set_content("""
        <meta name="viewport" content="width=device-width">
        <body style="height: 2000px">
        <button>clear</button>
        <button style="position: absolute; top: 570px; height: 44px">covered</button>
        <button style="position: absolute; top: 1500px">below</button>
        <div style="position: fixed; inset: 600px 0 0"></div>""")
    thumb, taps = Thumb(page), []
    for name in ("clear", "covered", "below"):
        thumb.press(name)
        taps.append(thumb.taps)
    assert taps == [1, 3, 5]
