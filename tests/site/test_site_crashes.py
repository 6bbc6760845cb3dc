from random import Random

from trials.audit import figures_astray, saves_astray
from trials.crashes import ROUNDS, try_crashes
from trials.database import ask
from trials.load import seat
from trials.phone import new_link, set_up


def test_a_kill_in_a_save_an_import_or_a_restore_leaves_nothing_lost_or_half_there(site):
    crashes = try_crashes(site, kills=len(ROUNDS))
    assert crashes.faults == []
    assert all(counts["kills"] for counts in crashes.counts.values())
    assert sum(counts["inside a write"] for counts in crashes.counts.values())


def test_the_audit_notices_a_wrong_rating_and_a_lost_or_doubled_save(site):
    with site.serving() as server:
        table = seat(new_link(site, set_up(server), "keep"), [server], Random(1))
        while table.save().form != "rematch":
            pass

    def spoil(statement):
        assert ask(site, f"{statement} RETURNING id")
        return " ".join(saves_astray(site, [table]))

    assert spoil("UPDATE games_seat SET rating = rating + 1") == ""
    assert figures_astray(site) == ["A rebuild changed games_seat."]
    assert figures_astray(site) == []
    assert "should be" in spoil(
        "INSERT INTO games_manche (match_id, position, dealer, entry, key, head)"
        " SELECT match_id, 99, dealer, entry, key, head FROM games_manche WHERE position = 0"
    )
    assert spoil("DELETE FROM games_manche WHERE position = 99") == ""
    assert "should be" in spoil("DELETE FROM games_manche WHERE position = 0")
    assert "in the history 0 times" in spoil("DELETE FROM games_revision WHERE action = 'start'")
