import socket

import pytest

from stammtisch.web.limits import Allowance, Limits, client_of
from tests.support.client import Refused
from tests.support.server import LiveServer, new_secret, wait_until
from tests.support.wire import lobby


def connections(server):
    return server.request("GET", "/health").json()["connections"]


def test_messages_beyond_the_rate_are_refused_and_others_are_served(tmp_path):
    with LiveServer(tmp_path, limits={"messages_per_second": 1e-6, "message_burst": 5}) as server:
        host, guest = lobby(server, guests=1)
        codes = [guest.refusal(type="ping") for _ in range(5)]
        assert codes == [None] * 3 + ["error.too_fast"] * 2
        host.send(type="start")


def test_more_sockets_give_a_client_no_more_messages(tmp_path):
    with LiveServer(tmp_path, limits={"messages_per_client": 1e-6, "client_burst": 3}) as server:
        (host,) = lobby(server)  # connecting counts too, and so does its ping
        assert server.client(host.table["id"]).refusal(type="ping") == "error.too_fast"
        with pytest.raises(Refused, match="too_fast"):
            server.client(host.table["id"])


def test_an_allowance_refills_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("stammtisch.web.limits.monotonic", lambda: now[0])
    allowance = Allowance(per_second=2, burst=3)
    assert [allowance.take() for _ in range(4)] == [True, True, True, False]
    now[0] += 1
    assert [allowance.take() for _ in range(3)] == [True, True, False]


def test_lengths_are_limited_in_characters(server):
    (host,) = lobby(server)
    host.send(type="name", name="ü" * 24)
    host.send(type="chat", text="🂡" * 100 + "x" * 200)
    assert host.answer(host.post(type="name", name="ü" * 25))["arguments"] == {"limit": 24}
    assert host.refusal(type="chat", text="x" * 301) == "error.chat_too_long"
    assert host.refusal(type="chat", text=" \n") == "error.empty_chat"


def test_tables_for_one_client_are_limited_whatever_their_secret(tmp_path):
    with LiveServer(tmp_path, limits={"tables_per_client": 2}) as server:
        answers = [
            server.request("POST", "/api/tables", new_secret(), json={"game": "gilten"}) for _ in range(3)
        ]
        assert [answer.status_code for answer in answers] == [201, 201, 429]
        assert "At most 2 tables" in answers[-1].json()["message"]


def test_a_full_server_refuses_new_tables_until_one_is_idle(tmp_path):
    with LiveServer(tmp_path, limits={"tables": 1}) as server:
        waiting = server.create(new_secret(), game="gilten")
        (host,) = lobby(server)
        assert (
            server.request("POST", "/api/tables", json={"game": "gilten"}).json()["code"]
            == "error.server_full"
        )
        with pytest.raises(Refused, match="server_full"):
            server.client(waiting)
        host.close()
        wait_until(lambda: connections(server) == 0)
        assert server.client(waiting).phase == "cut"


@pytest.mark.parametrize(
    ("limit", "code"), [("connections", "server_full"), ("connections_per_client", "too_many_connections")]
)
def test_connections_are_limited(tmp_path, limit, code):
    with LiveServer(tmp_path, limits={limit: 1}) as server:
        (host,) = lobby(server)
        with pytest.raises(Refused, match=code):
            server.client(host.table["id"])


def test_spectators_are_limited_and_cannot_crowd_out_players(tmp_path):
    with LiveServer(tmp_path, limits={"spectators": 1}) as server:
        (host,) = lobby(server)
        server.client(host.table["id"])
        with pytest.raises(Refused, match="too_many_spectators"):
            server.client(host.table["id"])
        assert server.client(host.table["id"], host.secret).seat == 0


def test_a_stalled_client_is_dropped_and_holds_up_nobody(tmp_path):
    with LiveServer(tmp_path, limits={"message_bytes": 100_000, "chat_length": 2000}) as server:
        (host,) = lobby(server)
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect(("127.0.0.1", server.port))
            stalled.sendall(
                f"GET /ws/{host.table['id']} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
                "Sec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            host.until(lambda host: host.table["spectators"] == 1)
            for number in range(2000):
                host.send(type="chat", text=f"{number:x<2000}")
                if host.table["spectators"] == 0:
                    break
            assert host.table["spectators"] == 0


def test_limits_are_read_as_people_write_them():
    assert Limits.parse([" Name-Length = 30 "]) == Limits(name_length=30)
    for text, message in [("size=1", "no limit 'size'"), ("tables=0", "from 1"), ("tables", "tables=N")]:
        with pytest.raises(ValueError, match=message):
            Limits.parse([text])


def test_a_household_on_ipv6_is_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("192.0.2.2")
