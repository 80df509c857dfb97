"""No table stops: whoever is present sees whom it waits for, and has one tap that goes on."""

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.rooms import room
from stammtisch.rooms.table import pacing
from stammtisch.web import wire
from tests.support.client import play_until
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby


def is_host(client):
    return client.state["you"]["host"]


@pytest.mark.parametrize("phase", ["lobby", "play", "over"])
def test_the_hosts_role_passes_on_while_they_are_away(server, phase):
    host, guest = lobby(server, guests=1, options={"players": 2, "deals": 1})
    if phase != "lobby":
        host.send(type="start")
        play_until([host, guest], lambda me: me.phase == phase)
    host.close()
    guest.until(is_host)
    assert guest.events[-1]["type"] == "host" and [seat["host"] for seat in guest.table["seats"]] == [
        False,
        True,
    ]
    back = server.client(guest.table["id"], host.secret)
    assert is_host(back) and not is_host(guest.sync())
    back.close()
    guest.until(is_host).send(type="remove", seat=0)
    back = server.client(guest.table["id"], host.secret)
    assert back.seat is None and not back.state["you"]["removed"] and is_host(guest.sync())


def test_the_role_passes_on_within_a_minute_of_a_connection_going_silent():
    assert 2 * wire.SILENCE_SECONDS + room.AWAY_AFTER_SECONDS + pacing.HOST_MISSED_AFTER < 60


def test_a_lobby_says_that_it_waits_for_its_host_and_one_tap_takes_the_role(tmp_path):
    with LiveServer(tmp_path, pace=1000) as server:
        host, guest = lobby(server, guests=1)
        server.restart()
        guest = server.client(host.table["id"], guest.secret)
        assert guest.table["held_up"] == {"why": "host", "seats": [0]} and not is_host(guest)
        guest.send(type="go_on")
        assert guest.table["held_up"] is None and guest.refusal(type="start") is None


def test_a_bet_names_the_absent_opponent_and_not_their_bot_partner(server):
    me, away = new_secret(), new_secret()
    me = server.client(server.open_table(Gilten(), Gilten().deal(seed=1), {0: me, 3: away}), me)
    assert me.table["held_up"] is None
    me.move("bet:spiel")
    assert me.view["turn"] == 1 and me.table["held_up"] == {"why": "away", "seats": [3]}
    me.send(type="go_on")
    assert me.refusal(type="go_on") == "error.already_done"
    me.until(lambda me: len(me.view["history"]) > 1)


def test_an_absent_cutter_is_named_and_stood_in_for(server):
    server.stack(dealer=0)
    me = new_secret()
    me = server.client(server.open_table(Gilten(players=2), None, {0: me, 1: new_secret()}), me)
    assert me.table["held_up"] == {"why": "away", "seats": [1]}
    me.send(type="go_on")
    me.until(lambda me: me.phase == "play")


def test_nobody_waits_for_someone_on_a_break_who_leaves_the_page_open(server):
    resting, me = server.seat_everyone(Gaigel(players=2, deals=1))
    resting.send(type="stand_in", seat=0)
    play_until([me], lambda me: me.phase == "over")
    assert me.table["waiting_for"] == [1] and is_host(me)
    me.send(type="ready")
    me.until(lambda me: me.table["match"] == 2)


def test_a_break_outlasts_a_lost_connection_and_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        resting, me = server.seat_everyone(Gilten(players=2))
        resting.send(type="stand_in", seat=0)
        for interruption in (server.close_clients, server.restart):
            interruption()
            resting, me = (server.client(me.table["id"], client.secret) for client in (resting, me))
            assert resting.table["seats"][0]["stand_in"] and resting.table["seats"][0]["on_break"]
        play_until([me], lambda me: me.phase == "between")
        resting.send(type="stand_in", seat=0, on=False)
        assert me.sync().table["waiting_for"] == [0, 1]


def test_a_seat_freed_between_deals_is_named_and_one_tap_goes_on(server):
    (host,) = lobby(server, options={"players": 2})
    host.send(type="start")
    play_until([host], lambda me: me.phase == "between")
    host.send(type="bot", seat=1, level=None)
    assert host.table["held_up"] == {"why": "free", "seats": [1]}
    host.send(type="go_on")
    host.until(lambda me: me.phase != "between")


def test_a_table_that_everyone_has_left_can_be_taken_up_again(server):
    (host,) = lobby(server, options={"players": 2})
    host.send(type="start")
    host.send(type="leave")
    visitor = server.client(host.table["id"], new_secret())
    visitor.send(type="sit")
    visitor.send(type="ready")
    assert is_host(visitor.until(lambda me: me.table["match"] == 2))
