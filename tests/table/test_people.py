import pytest

from stammtisch.table.people import CHAT_LINES_KEPT
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby

NAMES = ["Uwe", "Jo", "Hans-Jörg", "Weiß", "👵🏻", "👨‍👩‍👧", "<b>", "'); DROP TABLE x;--", "{name}", "Host"]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_works_as_text_even_one_that_is_taken(server, name):
    (host,) = lobby(server)
    guest = server.client(host.table["id"], new_secret())
    guest.send(type="sit", name=name)
    guest.send(type="chat", text=name)
    assert [seat["name"] for seat in host.sync().table["seats"]] == ["Host", name, None, None]
    assert host.state["chat"] == [{"name": name, "seat": 1, "text": name}]
    assert (host.seat, guest.seat) == (0, 1)
    assert server.request("GET", "/api/tables", host.secret).json()["tables"][0]["names"][1] == name


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Hans \t Jo\u0308rg\r\n", "Hans Jörg"), ("\u202eUwe\0", "Uwe"), (" \u200b ", None)]
)
def test_names_are_tidied(server, typed, kept):
    (host,) = lobby(server)
    host.send(type="name", name=typed)
    assert host.state["you"]["name"] == kept


def test_a_spectator_sees_no_hand_and_chats_once_named(server):
    (host,) = lobby(server)
    watcher = server.client(host.table["id"], new_secret())
    assert watcher.refusal(type="chat", text="Hallo") == "error.name_needed"
    watcher.send(type="name", name="Kiebitz")
    watcher.send(type="chat", text="Hallo")
    assert host.sync().events[-1] == {"type": "chat", "name": "Kiebitz", "seat": None, "text": "Hallo"}
    assert host.table["spectators"] == 1
    assert server.client(host.table["id"]).refusal(type="sit") == "error.cookie_needed"


def test_only_the_latest_chat_is_kept(server):
    (host,) = lobby(server)
    for number in range(CHAT_LINES_KEPT + 1):
        host.send(type="chat", text=str(number))
    assert [line["text"] for line in host.state["chat"]] == list(map(str, range(1, CHAT_LINES_KEPT + 1)))


def test_a_forgotten_name_and_chat_are_gone_from_every_table_and_from_the_disk(tmp_path):
    with LiveServer(tmp_path) as server:
        secret, hosts = new_secret(), [lobby(server)[0] for _ in range(2)]
        for host in hosts:
            guest = server.client(host.table["id"], secret)
            guest.send(type="sit", name="Rumpelstilzchen")
            guest.send(type="chat", text="Heute back ich")
            host.send(type="chat", text="Grüß Gott")
        guest.send(type="leave")
        server.restart()
        watching = server.client(hosts[0].table["id"], hosts[0].secret)
        assert server.request("POST", "/api/forget", secret).status_code == 204
        assert (
            watching.sync().table["seats"][1] | {"name": None, "kind": "person"} == watching.table["seats"][1]
        )
        assert [line["text"] for line in watching.state["chat"]] == ["Grüß Gott"]
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert "Grüß Gott".encode() in stored
        assert b"Rumpelstilzchen" not in stored and b"Heute back ich" not in stored
