import pytest

from stammtisch import Gaigel, Gilten
from tests.support.client import play_until
from tests.support.server import LiveServer, new_secret, wait_until
from tests.support.wire import lobby


def column(client, field):
    return [seat[field] for seat in client.sync().table["seats"]]


def test_the_host_arranges_the_table_and_bots_fill_it(server):
    host, guest = lobby(server, guests=1)
    host.send(type="swap", seats=[1, 2])
    host.send(type="bot", seat=1, level=server.site.config.bots.levels[-1])
    host.send(type="configure", preset="kitchen", options={"deals": 3}, settings={"hints": True})
    host.send(type="configure", settings={"speed": "slow"})
    assert column(guest, "kind") == ["person", "bot", "person", "free"] and guest.seat == 2
    assert guest.table["options"] == Gaigel(preset="kitchen", deals=3).options
    assert guest.table["settings"]["hints"] and guest.table["settings"]["speed"] == "slow"
    host.send(type="start", level="random")
    assert column(guest, "level") == [None, server.site.config.bots.levels[-1], None, "random"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "start"},
        {"type": "swap", "seats": [0, 1]},
        {"type": "bot", "seat": 2, "level": "random"},
        {"type": "remove", "seat": 0},
        {"type": "configure", "preset": "strict"},
        {"type": "reopen"},
    ],
    ids=lambda message: message["type"],
)
def test_only_the_host_does_that(server, message):
    assert lobby(server, guests=1)[1].refusal(**message) == "error.not_host"


def test_a_smaller_table_keeps_its_people(server):
    host, guest = lobby(server, guests=1)
    guest.send(type="sit", seat=3)
    host.send(type="configure", options={"players": 2})
    assert column(host, "name") == ["Host", "Guest 1"]
    late = server.client(host.table["id"], new_secret())
    assert late.refusal(type="sit", name="Late") == "error.table_full"
    assert late.refusal(type="sit", seat=1) == "error.seat_taken"
    assert (
        lobby(server, guests=2)[0].refusal(type="configure", options={"players": 2}) == "error.too_few_seats"
    )


def test_the_umschlag_seats_those_with_an_ace_as_partners(server):
    clients = lobby(server, guests=3, settings={"umschlag": True})
    clients[0].send(type="start")
    (draw,) = [event for event in clients[0].events if event["type"] == "umschlag"]
    assert {turn["seat"] for turn in draw["turned"] if turn["card"][1] == "A"} == {0, 2}
    assert [turn["seat"] for turn in draw["turned"][:2]] == [client.sync().seat for client in clients[:2]]
    assert sorted(client.sync().seat for client in clients) == [0, 1, 2, 3]


def test_the_umschlag_is_shown_to_whoever_comes_late_and_a_rematch_keeps_the_partners(server):
    clients = lobby(server, guests=3, settings={"umschlag": True})
    clients[0].send(type="start")
    late = server.client(clients[0].table["id"], clients[1].secret)
    assert [event["type"] for event in late.events] == ["umschlag"]
    seats = [client.sync().seat for client in clients]
    play_until(clients, lambda me: me.phase == "over")
    for client in clients:
        client.sync().send(type="ready")
    clients[0].until(lambda me: me.table["match"] == 2)
    assert [client.sync().seat for client in clients] == seats
    assert sum(event["type"] == "umschlag" for event in clients[0].events) == 1


def test_a_bot_that_took_over_from_a_person_makes_way_between_deals(server):
    host, guest = server.seat_everyone(Gilten(players=2, target=15))
    play_until([host, guest], lambda me: me.phase == "play")
    guest.send(type="leave")
    watcher = server.client(host.table["id"], new_secret())
    assert watcher.table["seats"][1]["vacated"] and watcher.refusal(type="sit") == "error.table_full"
    play_until([host], lambda me: me.phase != "play")
    watcher.send(type="sit", name="Uwe")
    assert watcher.sync().seat == 1 and not watcher.table["seats"][1]["vacated"]


def test_a_removed_guest_can_only_watch(server):
    host, guest = lobby(server, guests=1)
    host.send(type="remove", seat=1)
    assert guest.sync().seat is None
    assert guest.refusal(type="sit") == guest.refusal(type="chat", text="Hallo") == "error.removed"


def test_a_seat_is_opened_between_deals_but_not_during_one(server):
    (host,) = lobby(server, game="gilten", options={"players": 2, "target": 15})
    host.send(type="start")
    play_until([host], lambda me: me.phase == "play")
    assert host.refusal(type="bot", seat=1, level=None) == "error.not_now"
    play_until([host], lambda me: me.phase != "play")
    host.send(type="bot", seat=1, level=None)
    host.send(type="ready")
    friend = server.client(host.table["id"], new_secret())
    assert friend.phase != "cut"
    friend.send(type="sit", name="Uwe")
    friend.refusal(type="ready")
    assert friend.until(lambda me: me.phase == "cut").seat == 1


def test_a_bot_takes_a_seat_that_is_left_and_the_last_to_leave_ends_the_match(server):
    first, second = server.seat_everyone(Gaigel(players=2))
    first.send(type="leave")
    assert column(second, "kind") == ["bot", "person"] and second.state["you"]["host"]
    second.send(type="leave")
    assert second.phase == "over" and second.table["outcome"] == {"winner": None, "resigned": None}


def test_a_bot_stands_in_for_someone_away_until_they_return(server):
    game = Gilten(players=2)
    away, me = server.seat_everyone(game, game.deal(seed=1))
    assert me.refusal(type="stand_in", seat=0) == "error.not_away"
    away.close()
    me.until(lambda me: not me.table["seats"][0]["present"])
    assert ("away", 0) in [(event["type"], event.get("seat")) for event in me.events] and me.view[
        "history"
    ] == []
    me.send(type="stand_in", seat=0)
    me.until(lambda me: me.view["history"])
    back = server.client(me.table["id"], away.secret)
    assert back.seat == 0 and back.view["hand"]
    assert column(me, "stand_in") == [False, False] and column(me, "present") == [True, True]


def test_a_phone_locked_in_the_lobby_finds_the_game_begun(server):
    host, guest = lobby(server, guests=1)
    guest.close()
    host.send(type="start")
    woken = server.client(host.table["id"], guest.secret)
    assert woken.seat == 1 and woken.phase in ("cut", "play")


@pytest.mark.parametrize("phase", ["lobby", "cut", "play", "between", "over"])
def test_second_tabs_reloads_and_restarts_work_in_every_phase(tmp_path, phase):
    with LiveServer(tmp_path) as server:
        clients = lobby(server, guests=1, options={"players": 2, "deals": 2, "out": "auto"})
        table_id = clients[0].table["id"]
        if phase != "lobby":
            clients[0].send(type="start")
            play_until(clients, lambda me: me.phase == phase)
        before = [dict(client.sync().state) for client in clients]
        tab = server.client(table_id, clients[0].secret)
        assert tab.state == before[0]
        tab.send(type="chat", text="from the second tab")
        clients[0].send(type="chat", text="from the first")
        assert len(tab.sync().state["chat"]) == len(clients[0].state["chat"]) == 2
        before = [dict(client.sync().state) for client in clients]
        for interruption in (server.close_clients, server.restart):
            interruption()
            again = [server.client(table_id, client.secret) for client in clients]
            assert [client.sync().state for client in again] == before


def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    with LiveServer(tmp_path, limits={"idle_seconds": 0}) as server:
        (host,) = lobby(server)
        assert server.request("GET", "/health").json()["tables"] == 1
        host.close()
        wait_until(lambda: server.request("GET", "/health").json()["tables"] == 0)
        assert server.client(host.table["id"], host.secret).state == host.state
