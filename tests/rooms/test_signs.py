import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.core.referee import witnesses
from stammtisch.rooms.table.chance import Chance
from tests.support.server import LiveServer
from tests.support.wire import without_ids


def signs_seen(client):
    return [(event["seat"], event["sign"]) for event in client.sync().events if event["type"] == "signed"]


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
@pytest.mark.parametrize("catch_chance", [0, 1])
def test_the_partner_always_sees_a_sign_and_opponents_by_chance(server, game, catch_chance):
    clients = server.seat_everyone(game, game.deal(seed=1), settings={"catch_chance": catch_chance})
    clients[0].send(type="sign", name="herz")
    seen = [signs_seen(client) == [(0, "herz")] for client in clients]
    assert seen == [True, bool(catch_chance), True, bool(catch_chance)]
    assert clients[2].view["signs"] == [{"seat": 0, "sign": "herz"}]


def test_each_opponent_catches_a_third_of_the_signs_independently():
    game = Gilten()
    catches = [witnesses(game, 0, "herz", Chance().catches(1 / 3)) for _ in range(9000)]
    assert catches.count((0, 1, 2, 3)) == pytest.approx(1000, abs=200)
    assert catches.count((0, 2)) == pytest.approx(4000, abs=300)


def test_an_uncaught_sign_leaves_no_trace_in_what_opponents_are_sent(server):
    def bytes_sent(signs):
        game = Gilten()
        clients = server.seat_everyone(game, game.deal(seed=1), settings={"catch_chance": 0})
        table = clients[0].table
        watcher = server.client(table["id"])
        for client in clients[:3]:
            for name in signs:
                clients[0].send(type="sign", name=name)
            client.move(client.sync().view["legal"][0])
        second_tab = server.client(table["id"], clients[1].secret)
        texts = [
            text
            for client in (clients[1], clients[3], watcher, second_tab)
            for text in client.sync().received
        ]
        return without_ids(texts, table)

    assert bytes_sent(["gleich", "poor"]) == bytes_sent([])


@pytest.mark.parametrize(
    ("game", "settings"), [(Gilten(), {"signs": False}), (Gilten(players=2), {})], ids=repr
)
def test_there_are_no_signs_when_switched_off_or_without_a_partner(server, game, settings):
    me = server.seat_everyone(game, game.deal(seed=1), settings=settings)[0]
    assert me.table["signs"] == []
    assert me.refusal(type="sign", name="herz") == "error.no_such_sign"


def test_who_caught_a_sign_survives_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        clients = server.seat_everyone(Gilten(), Gilten().deal(seed=1), settings={"catch_chance": 0.5})
        for name in Gilten.SIGNS:
            clients[0].send(type="sign", name=name)
        before = [signs_seen(client) for client in clients]
        server.restart()
        assert [signs_seen(server.client(client.table["id"], client.secret)) for client in clients] == before
