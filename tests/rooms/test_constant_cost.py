"""The work for one thing does not grow with what came before. It is counted in calls and SQL steps."""

import sys

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.coach.replay import frames
from stammtisch.core.deal import MAX_SIGNS, Deal
from stammtisch.players import record
from tests.support.finished import as_played, match_of, miscalled, played_out, wait_for_coach
from tests.support.server import LiveServer, new_secret


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as own:
        wait_for_coach(own)
        yield own


def work_for(server, action):
    """The calls of our own functions on the event loop, and SQLite's steps."""
    store, counts = server.site.store, [0, 0]

    def count_call(frame, event, _):
        counts[0] += event == "call" and "stammtisch" in frame.f_globals.get("__name__", "")

    def count_step():
        counts[1] += 1

    async def watch(on):
        async with store.writer._busy:
            sys.setprofile(count_call if on else None)
            for connection in (store._reader, store.writer._connection):
                connection.set_progress_handler(count_step if on else None, 1)

    server.run(watch(True))
    action()
    server.run(watch(False))
    assert all(counts)
    return counts


def same_as(early):
    return pytest.approx(early, rel=0.25)


def test_the_last_sign_costs_as_much_as_the_first(server):
    clients = server.seat_everyone(Gilten(), Gilten().deal(seed=1), settings={"catch_chance": 1})

    def all_sign():
        for client in clients:
            client.send(type="sign", name="herz")

    all_sign()
    early = work_for(server, all_sign)
    for _ in range(MAX_SIGNS - 3):
        all_sign()
    assert work_for(server, all_sign) == same_as(early)


def test_the_move_that_ends_deal_91_costs_as_much_as_that_of_deal_3(server):
    def ending(deals):
        match = Gaigel(players=2, deals=99).match(dealer=1)
        for _ in range(deals):
            played_out(match.next_deal())
        deal = match.next_deal(miscalled().deck, knock=True)
        for step in miscalled().steps[:-1]:
            deal.apply(step)
        me = as_played(server, match)
        return work_for(server, lambda: me.move("aus"))

    assert ending(90) == same_as(ending(2))


def test_an_entry_on_a_full_slate_costs_as_much_as_on_a_new_one(server):
    secret, body = new_secret(), {"game": "gilten", "names": ["Wir", "Ihr"]}
    owner = server.client(
        "slate/" + server.request("POST", "/api/slates", secret, json=body).json()["id"], secret
    )

    def a_match():
        for message in (
            {"type": "enter", "entry": {"ways": ["spiel_aus", None], "points": [0, 0]}},
            {"type": "rematch"},
        ):
            owner.send(at=owner.state["slate"]["revision"], **message)

    a_match()
    early = work_for(server, a_match)
    for _ in range(200):
        a_match()
    assert work_for(server, a_match) == same_as(early)


def test_my_record_and_a_replay_cost_the_same_after_many_matches_and_deals(server, monkeypatch):
    monkeypatch.setattr(record, "DEALS_FOR_STRENGTH", 30)  # so that this window is full from the start
    secret = new_secret()

    def costs(matches, deals):
        for _ in range(matches):
            as_played(server, match_of(Gaigel(players=2), 1), secret).close()
        long = as_played(server, match_of(Gaigel(players=2, deals=99), deals)).table["match_id"]
        paths = ("/api/record", "/api/tables", f"/api/replays/{long}/1")
        return [work_for(server, lambda path=path: server.request("GET", path, secret)) for path in paths]

    for early, late in zip(costs(30, 1), costs(90, 90), strict=True):
        assert late == same_as(early)


def test_the_frames_of_a_replay_make_each_step_once(monkeypatch):
    deal = Gilten().deal(seed=1)
    for seat in list(range(4)) * MAX_SIGNS:
        deal.sign("herz", seat)
    played_out(deal)
    signs, sign = [], Deal.sign
    monkeypatch.setattr(Deal, "sign", lambda *arguments: signs.append(sign(*arguments)))
    assert len(frames(deal, 0)) > 5 and len(signs) == 4 * MAX_SIGNS
