import pytest

from stammtisch.rooms.table import credits, pacing, waiting
from tests.simulation.evening import Evening

MUST_HAPPEN = (
    *("kills in a write", "clean restarts", "messages lost", "answers lost", "moves sent again", "sleeps"),
    *("links", "phones removed", "people deleted", "moves by stand_in", "ok go_on", "ok leave"),
)


def test_every_table_is_finished_and_the_ledger_agrees_with_what_people_did():
    evening = Evening(seed=1, tables=15).run()
    assert evening.faults == []
    assert evening.counts["tables finished"] == len(evening.tables) >= 15
    assert [name for name in MUST_HAPPEN if not evening.counts[name]] == []


def test_a_seed_gives_the_same_evening_again():
    first, second = (Evening(seed=2, tables=2).run() for _ in range(2))
    assert first.counts == second.counts
    assert [table.minutes for table in first.tables] == [table.minutes for table in second.tables]


@pytest.mark.parametrize(
    ("module", "name", "broken", "complaint"),
    [
        (waiting, "held_up", lambda state: None, "stands still"),
        (pacing, "HOST_MISSED_AFTER", 10**6, "no host"),
        (credits, "actor_on", lambda state, seat: credits.Actor(state.seats[seat].guest), "a move in deal"),
    ],
)
def test_it_notices_a_broken_server(monkeypatch, module, name, broken, complaint):
    monkeypatch.setattr(module, name, broken)
    monkeypatch.setattr("tests.simulation.table.SECONDS_TO_FINISH", 200)
    assert any(complaint in fault for fault in Evening(seed=3, tables=3).run().faults)
