import json
import socket

from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from stammtisch.web import intake, wire
from tests.support.wire import lobby


def test_a_silent_client_is_pinged_and_then_closed_with_1011(server, monkeypatch):
    monkeypatch.setattr(wire, "SILENCE_SECONDS", 0.5)
    (host,) = lobby(server)
    silent = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{host.table['id']}"))
    silent.send_request(silent.connect())
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(b"".join(silent.data_to_send()))
        while data := line.recv(65536):
            silent.receive_data(data)
    assert [frame.opcode for frame in silent.events_received()[1:]] == [
        Opcode.TEXT,
        Opcode.PING,
        Opcode.CLOSE,
    ]
    assert silent.close_rcvd.code == 1011
    assert host.sync().table["spectators"] == 0  # it answered its pings


def test_a_message_may_come_in_pieces_or_as_bytes_and_websocket_pings_are_answered(server):
    (host,) = lobby(server)
    host.socket.send(iter(['{"type": "pi', 'ng", "id": 71}']))
    host.socket.send(b'{"type": "ping", "id": 72}')
    assert host.socket.ping().wait(60)
    assert [host.receive(), host.receive()] == [{"type": "ok", "id": number} for number in (71, 72)]


def test_a_burst_of_messages_is_answered_in_order(server):
    (host,) = lobby(server)
    numbers = list(range(100, 100 + 20 * wire.UNREAD_MESSAGES))
    for number in numbers:
        host.socket.send(
            json.dumps(
                {"type": "speed", "speed": "slow", "id": number} if number % 50 == 0 else {"id": number}
            )
        )
    answers = [host.receive() for _ in range(len(numbers) + 1)]
    assert [answer["id"] for answer in answers if answer["type"] != "update"] == numbers


def test_a_busy_server_reads_in_rounds_and_loses_no_message_that_comes_just_before_the_end(
    server, monkeypatch
):
    monkeypatch.setattr(intake, "PERIOD_PER_SOCKET", 1)
    host, guest = lobby(server, guests=1)
    for number in range(3):
        guest.socket.send(json.dumps({"type": "chat", "text": str(number)}))
    guest.socket.close()
    host.until(lambda me: [line["text"] for line in me.state["chat"]] == ["0", "1", "2"])
