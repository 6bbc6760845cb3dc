"""The evening's forms, sent as a browser without JavaScript sends them."""

from fractions import Fraction

import pytest
from django.utils import translation

from games.display.figures import figure
from games.evenings import closing
from games.ledger.writes import Write
from games.models import Club, Evening
from scoring.draw import Sides
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.evenings import play
from tests.forms import press

NEW = "/c/kroon/evenings/new/"


def page(client, evening, part=""):
    return client.get(evening.get_absolute_url() + part)


def numbers(club, *groups):
    given = {name: number for number, names in enumerate(groups, 1) for name in names}
    return {f"at-{club.players.get(name=name).pk}": number for name, number in given.items()}


def lineups(evening):
    state = run.state_of(evening)
    return [[state.names(side) for side in table.result.sides] for table in state.rounds[-1].tables]


def test_a_double_tap_starts_one_evening_and_draws_one_round(club, owner_client):
    play(club, NAMES[:3])
    form = owner_client.get(NEW)
    typed = {"player": run.ids(club, NAMES[:2]), "new": "Jef\r\n\r\n Rita ", "guest": "Zoé"}
    answers = [press(form, "Draw round 1", typed | {"table_size": 5}) for _ in range(2)]
    evening = club.evenings.get()
    assert {answer.url for answer in answers} == {evening.get_absolute_url()}
    assert sorted(name for [name] in lineups(evening)[0]) == ["Anne", "Bruno", "Jef", "Rita", "Zoé"]
    assert evening.rounds.count() == 1


def test_a_second_person_who_starts_tonights_evening_is_led_to_the_first(club, owner_client):
    form, first = owner_client.get(NEW), run.start(club)
    answer = press(form, "Draw round 1", {"new": "Jef\nRita\nWout"})
    assert (answer.status_code, club.evenings.count()) == (422, 1)
    assert f'href="{first.get_absolute_url()}">Go to that evening' in answer.text
    press(answer, "Draw round 1", {"another": "on", "new": ["Jef", "Rita", "Wout"]})
    assert club.evenings.count() == 2


def test_a_refused_start_keeps_the_ticks_and_names(club, owner_client):
    play(club, NAMES[:3])
    typed = {"player": run.ids(club, ["Bruno"]), "new": "<Jef>", "table_size": 3}
    answer = press(owner_client.get(NEW), "Draw round 1", typed | {"sides": "fixed_pairs"})
    assert "Partners need tables of four or six." in answer.text
    assert f'value="{typed["player"][0]}" checked' in answer.text
    assert 'value="&lt;Jef&gt;" checked' in answer.text


def test_with_too_few_for_a_table_the_evening_waits_and_says_why(club, owner_client):
    answer = press(owner_client.get(NEW), "Draw round 1", {"new": "Jef\nRita"})
    assert "Too few players: a table needs at least 3." in owner_client.get(answer.url).text
    assert club.evenings.get().attendances.count() == 2


def test_regulars_come_first(club, owner_client):
    play(club, ["Anne", "Bruno"])
    run.start(club, ["Zoé"])
    text = owner_client.get(NEW).text
    assert (
        text.index("Regulars")
        < text.index("Zoé")
        < text.index("Other players")
        < text.index("Anne")
    )


def test_the_next_round_is_offered_once_a_score_is_in_and_is_drawn_once(club, owner_client):
    evening = run.start(club)
    tables = run.draw(evening)
    assert "Draw round 2" not in page(owner_client, evening).text
    run.play(tables[0], (5, 3, 2, 1))
    one, other = page(owner_client, evening), page(owner_client, evening)
    for phone in (one, one, other):
        press(phone, "Draw round 2")
    assert evening.rounds.count() == 2
    assert "Round 2 has already been drawn." in page(owner_client, evening).text


def test_two_people_who_tick_at_once_keep_each_others_changes(club, owner_client):
    evening = run.start(club, NAMES[:4])
    one, other = (page(owner_client, evening, "players/") for _ in range(2))
    press(one, "Save", {"player": run.ids(club, NAMES[1:4])})
    press(other, "Save", {"new": "Zoé"})
    assert [person.name for person in run.state_of(evening).present] == [*NAMES[1:4], "Zoé"]


def test_a_leaver_is_asked_about_and_a_redraw_is_offered(club, owner_client):
    evening = run.start(club, NAMES[:5], table_size=5)
    run.draw(evening)
    anne, *others = run.ids(club, NAMES[:5])
    asked = press(page(owner_client, evening, "players/"), "Save", {"player": others})
    assert "Anne is at table 1, which has no result for round 1 yet." in asked.text
    press(asked, "Save", {f"leaves-{anne}-{evening.rounds.get().pk}": "now"})
    press(page(owner_client, evening), "Draw round 1 again")
    assert len(lineups(evening)[0]) == 4
    assert "Draw round 1 again" not in page(owner_client, evening).text


def test_fixed_pairs_are_made_before_the_first_draw(club, owner_client):
    typed = {"new": "\n".join(NAMES[:5]), "sides": "fixed_pairs"}
    form = owner_client.get(press(owner_client.get(NEW), "Draw round 1", typed).url)
    wrong = press(form, "Draw round 1", numbers(club, NAMES[:3]))
    assert "Too many have number 1: Anne, Bruno, Chloé." in wrong.text
    for _ in range(2):
        answer = press(form, "Draw round 1", numbers(club, ("Anne", "Dirk"), ("Bruno", "Els")))
        assert answer.status_code == 302
    evening = club.evenings.get()
    assert sorted(map(sorted, lineups(evening)[0])) == [["Anne", "Dirk"], ["Bruno", "Els"]]
    assert "Waiting for a partner: Chloé." in page(owner_client, evening).text


@pytest.mark.parametrize(
    ("sides", "groups", "tables"),
    [
        (Sides.ALONE, [NAMES[3:5], NAMES[:2]], [[["Dirk"], ["Els"]], [["Anne"], ["Bruno"]]]),
        (Sides.DRAWN_PARTNERS, [NAMES[3:5], NAMES[:2]], [[["Dirk", "Els"], ["Anne", "Bruno"]]]),
        (Sides.FIXED_PAIRS, [("Anne", "Dirk")], [[["Anne", "Bruno"], ["Dirk", "Els"]]]),
    ],
)
def test_tables_are_set_by_hand(club, owner_client, sides, groups, tables):
    pairs = [NAMES[:2], NAMES[3:5]] if sides is Sides.FIXED_PAIRS else ()
    evening = run.start(club, NAMES[:5], sides=sides, pairs=pairs)
    form = page(owner_client, evening, "rounds/1/seat/")
    assert press(form, "Save", numbers(club, ["Anne"])).status_code == 422
    assert [press(form, "Save", numbers(club, *groups)).status_code for _ in range(2)] == [302] * 2
    assert lineups(evening) == tables
    assert len(run.state_of(evening).rounds[0].out) == (not pairs)


def test_tables_set_by_hand_never_replace_a_draw_that_was_not_seen(club, owner_client):
    evening = run.start(club, NAMES[:4])
    form = page(owner_client, evening, "rounds/1/seat/")
    run.draw(evening)
    answer = press(form, "Save", numbers(club, NAMES[:3]))
    assert "Round 1 has already been drawn." in answer.text
    press(answer, "Save")
    assert lineups(evening) == [[["Anne"], ["Bruno"], ["Chloé"]]]


def test_settings_saved_over_someone_elses_are_shown_first(club, owner_client):
    evening = run.start(club)
    one, other = (page(owner_client, evening, "settings/") for _ in range(2))
    press(one, "Save", {"planned_rounds": 5})
    conflict = press(other, "Save", {"planned_rounds": 2})
    assert "They are now: 5 rounds" in conflict.text
    press(conflict, "Save")
    assert Evening.objects.get().planned_rounds == 2


def test_closing_asks_about_an_unfinished_table(club, owner_client):
    evening = run.start(club, planned_rounds=1)
    run.slip(run.seat(evening, NAMES[:4], NAMES[4:8])[0], (20, 10, 8, 6))
    form = page(owner_client, evening, "close/")
    assert "Els, Fien, Griet, Hugo" in form.text
    assert press(form, "Close the evening").status_code == 422
    [table] = closing.unfinished(run.state_of(evening))
    press(form, "Close the evening", {table.mark: "abandon"})
    assert run.standing(evening)[1] == (2, "Els", 11, Fraction(1, 2))


def test_a_poll_has_news_only_after_a_change(club, owner_client):
    evening = run.start(club)
    table, _ = run.draw(evening)
    poll = f"?version={run.state_of(evening).evening.version}"
    assert page(owner_client, evening, poll).status_code == 204
    run.play(table, (7, 2, 1, 1))
    answer = page(owner_client, evening, poll)
    assert ("<td>7</td>" in answer.text, "provisional" in answer.text) == (True, True)
    assert "<html" not in answer.text


def test_a_figure_opens_to_its_reasons(club, owner_client):
    evening = run.start(club, NAMES[:4])
    run.slip(run.seat(evening, NAMES[:3])[0], (21, 15, 9))
    anne, dirk = (
        page(owner_client, evening, f"players/{pk}/") for pk in run.ids(club, ["Anne", "Dirk"])
    )
    assert "21 × 3/4 ≈ 15.8; 2 × 3/4 = 1.5" in anne.text.replace("\xa0", " ")
    assert "Sat out. That gives the mean" in dirk.text


def test_a_hidden_evening_is_seen_by_members_alone(club, owner_client, client):
    Club.objects.update(public=True)
    evening = run.start(club, title="Kerst")
    press(page(owner_client, evening, "run/"), "Hide it")
    assert page(client, evening).status_code == 404
    lists = [one.get("/c/kroon/evenings/").text for one in (client, owner_client)]
    assert ["Kerst" in text for text in lists] == [False, True]
    closing.set_hidden(club, Write(), evening=evening, hidden=False)
    assert "Kerst" in client.get("/c/kroon/").text


@pytest.mark.parametrize(
    ("value", "shown"),
    [("63/4", "15,8"), ("45/4", "11,3"), ("12", "12"), ("599/50", "12"), ("1/3", "0,3")],
)
def test_a_figure_has_one_decimal_at_most(value, shown):
    with translation.override("nl"):
        assert figure(Fraction(value)) == shown
