import threading

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.workers.coach_pool import Asker
from tests.support.client import Refused
from tests.support.finished import wait_for_coach
from tests.support.server import LiveServer, new_secret
from tests.support.wire import EVERY_KIND_OF_TABLE


def alone(server, deal):
    wait_for_coach(server)
    secret = new_secret()
    return server.client(server.open_table(deal.game, deal, {deal.turn: secret}), secret)


@pytest.mark.parametrize("game", EVERY_KIND_OF_TABLE, ids=repr)
def test_a_hint_is_the_coachs_and_no_hidden_card_changes_it(server, game):
    deal = game.deal(seed=1)
    seat, deck = deal.turn, deal.deck
    unseen = [
        n
        for n, card in enumerate(deck)
        if card not in (*deal.view(seat).hand, deal.view(seat).to_dict()["turn_up"])
    ]
    for place, card in zip(unseen, reversed([deck[n] for n in unseen]), strict=True):
        deck[place] = card
    twin = game.deal(deck=deck)
    assert twin.hands() != deal.hands()
    first, second = (alone(server, one).send(type="hint") for one in (deal, twin))
    assert first == second and first["move"] == stammtisch.hint(deal.view(seat)).move


@pytest.mark.parametrize("allowed", [False, True])
def test_among_people_hints_are_a_setting_that_all_can_see(server, allowed):
    game = Gilten(players=2)
    clients = server.seat_everyone(game, game.deal(seed=1), settings={"hints": True} if allowed else {})
    watcher = server.client(clients[0].table["id"], new_secret())
    assert [client.table["hints"] for client in (*clients, watcher)] == [allowed] * 3
    assert clients[0].refusal(type="hint") == (None if allowed else "error.hints_off")
    assert watcher.refusal(type="hint") == "error.not_seated"


def test_a_new_server_gives_hints_before_its_search_is_compiled(server, monkeypatch):
    deal = Gilten().deal(seed=1)
    me = alone(server, deal)
    monkeypatch.setattr(server.site.warm_up.search, "ready", set())
    monkeypatch.setattr("stammtisch.coach.weighing.ranked", None)
    assert me.send(type="hint")["move"] in deal.legal_moves()


def test_a_bot_that_stands_in_does_not_switch_hints_on(server):
    game = Gaigel(players=2)
    me, other = server.seat_everyone(game, game.deal(seed=1))
    other.send(type="stand_in", seat=1)
    assert me.refusal(type="hint") == "error.hints_off"


def test_hints_are_limited_and_play_goes_on_while_the_coach_is_busy(tmp_path):
    with LiveServer(tmp_path, limits={"hints_per_client": 3, "coach_queue": 1}) as server:
        deal, begun, release = Gilten().deal(seed=1), threading.Event(), threading.Event()
        me = alone(server, deal)
        me.send(type="hint")
        work = server.site.coach.run(Asker("elsewhere", None), lambda: (begun.set(), release.wait()))
        holder = threading.Thread(target=server.run, args=(work,))
        holder.start()
        try:
            begun.wait()
            waiting = me.post(type="hint")
            assert me.refusal(type="hint") == "error.coach_busy"
            with pytest.raises(Refused, match="too_many_hints"):
                me.send(type="hint")
            at = me.at
            me.move(deal.legal_moves()[0])
            me.until(lambda me: len(me.view["history"]) > 1)
        finally:
            release.set()
            holder.join()
        assert me.answer(waiting)["at"] == at
