from dataclasses import replace
from fractions import Fraction

import pytest

from games.corrections.details import Details, change_details
from games.evenings import attending, leaving, pairing, rounds
from games.evenings.attending import Arrivals
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.play.undoing import undo
from scoring.draw import Sides
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.evenings import play, state_of

PAIRS = [NAMES[0:2], NAMES[2:4]]


def reseat(match, old, new):
    state = state_of(match)
    details = Details.of(state)
    sittings = tuple(one._replace(name=new) if one.name == old else one for one in details.sittings)
    return change_details(
        match.club,
        Write(),
        match=match,
        version=state.details_version,
        details=replace(details, sittings=sittings),
        is_seen=lambda *_: True,
    )


def points(evening):
    return {names: points for _rank, names, points, _wins in run.standing(evening)}


def seated(evening):
    state = run.state_of(evening)
    return {name for table in state.rounds[-1].tables for name in state.names(table.seats)}


def test_coming_late_and_leaving_change_only_the_later_rounds(club):
    evening = run.start(club)
    for table in run.draw(evening):
        run.slip(table, (20, 10, 8, 6))
    run.arrive(evening, "Zoé")
    run.leave(evening, "Anne")
    assert seated(evening) == set(NAMES[:8])
    run.draw(evening)
    assert seated(evening) == {*NAMES[1:8], "Zoé"}
    assert (points(evening)["Zoé"], points(evening)["Anne"] > 0) == (0, True)


def test_someone_ticked_by_mistake_leaves_no_trace_once_the_round_is_drawn_again(club):
    evening = run.start(club, NAMES[:9])
    run.draw(evening)
    run.leave(evening, "Anne", plays_out=False)
    rounds.draw_again(club, Write(), evening=evening, round_pk=evening.rounds.get().pk)
    assert set(points(evening)) == set(NAMES[1:9])


def test_leaving_an_unfinished_match_is_asked_about(club):
    evening = run.start(club)
    run.draw(evening)
    with pytest.raises(attending.StillAtTable) as caught:
        attending.attend(
            club, Write(), evening=evening, arrivals=Arrivals(), leaving=run.ids(club, ["Els"])
        )
    assert [leaver.person.name for leaver in caught.value.leavers] == ["Els"]
    assert len(run.state_of(evening).present) == 8


@pytest.mark.parametrize(
    ("stand_in", "gets"), [("Els", 20), ("Inès", Fraction(68, 7)), ("Zoé", None)]
)
def test_a_stand_in_gains_nothing_wherever_they_come_from(club, stand_in, gets):
    evening = run.start(club, NAMES[:9], sit_out=True)
    left, other = run.seat(evening, NAMES[:4], NAMES[4:8])
    run.slip(other, (20, 10, 8, 6))
    run.leave(evening, "Anne", plays_out=False)
    reseat(left, "Anne", stand_in)
    run.slip(left, (20, 10, 8, 6))
    assert (points(evening)["Anne"], points(evening).get(stand_in)) == (0, gets)
    run.draw(evening)
    assert seated(evening) == set(NAMES[1:9])


def test_a_leaver_who_played_on_after_all_gets_their_points_back(club):
    evening = run.start(club, NAMES[:4])
    [table] = run.seat(evening, NAMES[:4])
    run.leave(evening, "Anne", plays_out=False)
    run.slip(table, (20, 10, 8, 6))
    [anne], row = run.ids(club, ["Anne"]), evening.rounds.get()
    for left, gets in ((False, 20), (True, 0)):
        leaving.set_left(club, Write(), evening=evening, player=anne, round_pk=row.pk, left=left)
        assert points(evening)["Anne"] == gets


def test_changing_a_matchs_players_changes_the_seating_and_undo_restores_it(club):
    evening = run.start(club, NAMES[:9], sit_out=True)
    table, _other = run.seat(evening, NAMES[:4], NAMES[4:8])
    with pytest.raises(Refused, match="Els cannot sit at both table 1 and table 2"):
        reseat(table, "Anne", "Els")
    revision = reseat(table, "Anne", "Inès")
    assert list(run.state_of(evening).rounds[0].out) == run.ids(club, ["Anne"])
    undo(club, Write(), match=table, key=revision.key)
    assert list(run.state_of(evening).rounds[0].out) == run.ids(club, ["Inès"])
    reseat(table, "Anne", "Zoé")
    assert "Zoé" in [person.name for person in run.state_of(evening).present]


def test_a_name_is_matched_whatever_its_case_and_only_a_new_one_becomes_a_guest(club):
    play(club, ["Chloé", "Katrien"])
    evening = run.start(club, ["chloe", "CHLOÉ", "Katrine"], guests=["Zoé", "Chloé"])
    came = [(person.name, person.guest) for person in run.state_of(evening).came]
    assert came == [("Chloé", False), ("Katrine", False), ("Zoé", True)]
    assert club.players.get(name="Katrine").resembles.name == "Katrien"


def test_an_odd_player_waits_and_then_replaces_a_leaver_in_their_pair(club):
    evening = run.start(club, NAMES[:5], sides=Sides.FIXED_PAIRS, pairs=PAIRS)
    [table] = run.seat(evening, ("Anne", "Chloé", "Bruno", "Dirk"))
    assert run.state_of(evening).rounds[0].out == ()
    run.slip(table, (30, 14))
    run.leave(evening, "Bruno")
    assert [person.name for person in pairing.waiting(run.state_of(evening))] == ["Anne", "Els"]
    assert points(evening)["Anne + Bruno"] == 30
    pairing.set_pairs(club, Write(), evening=evening, pairs=[run.ids(club, ["Els", "Anne"])])
    [table] = run.draw(evening)
    run.slip(table, (22, 22))
    assert run.standing(evening) == [
        *((1, "Anne + Els", 52, 3), (2, "Chloé + Dirk", 36, 1), (3, "Bruno", 30, 2))
    ]


def test_a_pair_that_has_played_is_not_split(club):
    evening = run.start(club, NAMES[:4], sides=Sides.FIXED_PAIRS, pairs=PAIRS)
    run.draw(evening)
    with pytest.raises(Refused, match="others_came"):
        pairing.set_pairs(club, Write(), evening=evening, pairs=[run.ids(club, ["Anne", "Dirk"])])


def test_the_last_evenings_pairs_are_offered_again(club):
    run.start(club, NAMES[:4], sides=Sides.FIXED_PAIRS, pairs=PAIRS)
    evening = run.start(club, NAMES[1:6], sides=Sides.FIXED_PAIRS)
    assert pairing.usual_pairs(run.state_of(evening)) == [tuple(run.ids(club, PAIRS[1]))]
