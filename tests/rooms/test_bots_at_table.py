import threading

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.core.view import View
from stammtisch.rooms.table import pacing
from tests.support.client import play_until
from tests.support.server import LiveServer, new_secret, wait_until
from tests.support.wire import find_deal, gilten_bet, lobby


class Scripted:
    """Makes the first legal move, unless a test says otherwise."""

    def __init__(self):
        self.asked = []

    def __call__(self, level, seed):
        return self

    def choose(self, view):
        self.asked.append(view)
        return view.legal_moves()[0]


def sit_with(server, deal, seat, **table):
    secret = new_secret()
    return server.client(server.open_table(deal.game, deal, {seat: secret}, **table), secret)


def settle(server):
    """Returns once the bots have done all that they were going to do."""

    async def idle():
        plans = [table.director._task for table in server.site.rooms._rooms.values()]
        return all(plan is None or plan.done() for plan in plans)

    wait_until(lambda: server.run(idle()))


def test_bots_are_handed_their_own_view_and_nothing_else(tmp_path):
    bots = Scripted()
    with LiveServer(tmp_path, make_bot=bots) as server:
        deal = Gilten().deal(seed=1)
        me = sit_with(server, deal, 3).until(lambda me: me.view["turn"] == 3)
    for view, (seat, move) in zip(bots.asked, me.view["history"], strict=True):
        assert type(view) is View and view == deal.view(seat)
        deal.play(move, seat)


@pytest.mark.parametrize(
    "failure", [lambda view: 1 / 0, lambda view: "aus", lambda view: None, lambda view: []]
)
def test_a_failing_bot_is_logged_and_a_legal_move_is_made(tmp_path, caplog, failure):
    bots = Scripted()
    bots.choose = failure
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, Gaigel(players=2, out="auto").deal(seed=1), 1)
        play_until([me], lambda me: me.phase != "play")
    assert "The bot random on seat 0 failed" in caplog.text


def test_a_failing_bot_does_not_call_aus_by_accident(tmp_path):
    bots = Scripted()
    bots.choose = lambda view: 1 / 0
    deal = find_deal(Gaigel(players=2), lambda deal: "aus" in deal.legal_moves())
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, deal, 1 - deal.turn).until(lambda me: me.view["turn"] != deal.turn)
        assert me.view["result"] is None


def test_a_bot_cuts_in_out_of_turn(tmp_path):
    bots = Scripted()
    bots.interject = lambda view: "bet:spiel" if view.seat == 3 and not view.history else None
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, Gilten().deal(seed=1), 0).until(lambda me: me.view["bet"])
        assert me.view["history"] == [[3, "bet:spiel"]]


@pytest.mark.parametrize("signs", [True, False])
def test_bots_give_signs_where_the_table_allows_them(tmp_path, signs):
    bots = Scripted()
    bots.signs = lambda view: [] if (view.seat, "herz") in view.signs else ["herz"]
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, Gilten().deal(seed=1), 0, settings={"signs": signs, "catch_chance": 0})
        settle(server)
        assert me.sync().view["signs"] == ([{"seat": 2, "sign": "herz"}] if signs else [])


def test_a_person_answers_a_bet_before_their_bot_partner(server):
    me = sit_with(server, gilten_bet(), 3)
    settle(server)
    assert me.sync().view["turn"] == 1 and me.state["deal"]["may_hand_over"]
    me.move("hold")
    assert me.view["history"][:2] == [[0, "bet:spiel"], [3, "hold"]]


def test_a_bot_does_not_answer_for_its_partner_on_turn(tmp_path):
    bots = Scripted()
    bots.interject = lambda view: "gut" if "gut" in view.legal_moves() else None
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, gilten_bet(), 1)
        settle(server)
        assert me.sync().view["bet"] is not None


@pytest.mark.parametrize("seat", [1, 3])
def test_a_person_can_hand_a_bet_over(tmp_path, seat):
    with LiveServer(tmp_path, make_bot=Scripted()) as server:
        me = sit_with(server, gilten_bet(), seat)
        me.move("pass") if seat == 1 else me.send(type="hand_over")
        me.until(lambda me: any(mover == (seat + 2) % 4 for mover, _ in me.view["history"]))
        assert me.refusal(type="move", move="gut", at=0) == "error.stale"


def test_a_bot_that_is_asked_to_answer_does_not_pass_the_question_back(tmp_path):
    bots = Scripted()
    bots.choose = lambda view: "pass" if "pass" in view.legal_moves() else view.legal_moves()[0]
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, gilten_bet(), 3)
        me.send(type="hand_over")
        me.until(lambda me: len(me.view["history"]) > 1)
        assert me.view["history"][1] in ([1, "gut"], [1, "hold"], [1, "bet:spiel"])


def test_wait_holds_the_bots_until_it_is_taken_back(tmp_path):
    bots, may_think = Scripted(), threading.Event()
    bots.choose = lambda view: may_think.wait() and Scripted.choose(bots, view)
    with LiveServer(tmp_path, make_bot=bots) as server:
        me = sit_with(server, Gilten(players=2).deal(seed=1), 1)
        me.send(type="wait")
        may_think.set()
        wait_until(lambda: bots.asked)
        assert me.sync().sync().view["history"] == []
        me.send(type="wait", on=False)
        me.until(lambda me: me.view["history"])


def test_bots_pause_so_that_a_person_can_cut_in(tmp_path):
    with LiveServer(tmp_path, pace=1000) as server:
        me = sit_with(server, Gilten().deal(seed=1), 3)
        me.move("bet:spiel")
        assert me.view["history"] == [[3, "bet:spiel"]]
        me.send(type="speed", speed="slow")
        assert me.table["settings"]["speed"] == "slow"


def test_a_finished_trick_stays_longer_and_speed_scales_every_pause():
    card, trick = ["played"], ["played", "trick_won"]
    assert pacing.bot_pause(trick, "normal") > pacing.bot_pause(card, "normal") > 0
    assert pacing.bot_pause(card, "slow") > pacing.bot_pause(card, "normal") > pacing.bot_pause(card, "fast")


def test_a_lone_players_game_waits_for_them(server):
    deal, secret = Gilten().deal(seed=1), new_secret()
    table_id = server.open_table(deal.game, deal, {3: secret})
    watcher = server.client(table_id)
    settle(server)
    assert watcher.sync().view["history"] == []
    server.client(table_id, secret)
    watcher.until(lambda watcher: watcher.view["history"])


def test_master_is_refused_by_name_past_its_number_of_tables(tmp_path):
    with LiveServer(tmp_path, limits={"master_tables": 2, "idle_seconds": 0}) as server:
        first, second, third = (lobby(server)[0] for _ in range(3))
        first.send(type="bot", seat=1, level="master")
        second.send(type="start", level="master")
        first.send(type="bot", seat=2, level="master")  # it has its place already
        refused = server.request("POST", "/api/tables", json={"game": "gilten", "level": "master"})
        assert (refused.status_code, refused.json()["arguments"]) == (503, {"limit": 2})
        assert "Master" in refused.json()["message"]
        assert third.refusal(type="start", level="master") == "error.too_many_masters"
        assert third.refusal(type="bot", seat=1, level="master") == "error.too_many_masters"
        first.close()
        wait_until(lambda: third.refusal(type="bot", seat=1, level="master") is None)


def test_a_slow_bot_does_not_hold_up_the_quick_ones(server):
    pool, finish = server.site.config.bots, threading.Event()
    busy = [pool._threads.submit(finish.wait) for _ in range(pool._threads._max_workers)]
    try:
        me = sit_with(server, Gilten(players=2).deal(seed=1), 1, level="expert")
        assert me.until(lambda me: me.view["history"]) and not any(work.done() for work in busy)
    finally:
        finish.set()
