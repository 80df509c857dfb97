import pytest
from websockets.exceptions import ConnectionClosed

from stammtisch import Gilten
from stammtisch.rooms.members import CHAT_LINES_KEPT
from tests.support.client import Refused
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby

NAMES = ["Uwe", "Jo", "Hans-Jörg", "Weiß", "👵🏻", "👨‍👩‍👧", "<b>", "'); DROP TABLE x;--", "{name}", "Host"]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_works_as_text_even_one_that_is_taken(server, name):
    (host,) = lobby(server)
    guest = server.client(host.table["id"], new_secret())
    guest.send(type="sit", name=name)
    guest.send(type="chat", text=name)
    shown = "Host 2" if name == "Host" else name
    assert [seat["name"] for seat in host.sync().table["seats"]] == ["Host", shown, None, None]
    assert [(line["name"], line["seat"], line["text"]) for line in host.state["chat"]] == [(shown, 1, name)]
    assert (host.seat, guest.seat) == (0, 1)
    assert server.request("GET", "/api/tables", host.secret).json()["tables"][0]["names"][1] == name


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Hans \t Jo\u0308rg\r\n", "Hans Jörg"), ("\u202eUwe\0", "Uwe"), (" \t ", None)]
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
    kiebitz = {"guest": watcher.state["you"]["guest"], "name": "Kiebitz", "number": 1}
    assert host.sync().events[-1] == {"type": "chat", "seat": None, "text": "Hallo", **kiebitz}
    assert host.table["spectators"] == 1
    assert server.client(host.table["id"]).refusal(type="sit") == "error.cookie_needed"


def test_only_the_latest_chat_is_kept(server):
    (host,) = lobby(server)
    for number in range(CHAT_LINES_KEPT + 1):
        host.send(type="chat", text=str(number))
    assert [line["text"] for line in host.state["chat"]] == list(map(str, range(1, CHAT_LINES_KEPT + 1)))


@pytest.mark.parametrize(
    "typed", ["\u3164", "\u200e", " \u200b ", "\u2800\u115f", "\u0301\ufe0f", "\U000e0041"]
)
def test_a_name_or_line_that_cannot_be_seen_is_refused(server, typed):
    (host,) = lobby(server)
    assert host.refusal(type="name", name=typed) == "error.name_invisible"
    assert host.refusal(type="chat", text=typed) == "error.empty_chat"
    assert host.state["you"]["name"] == "Host"


def test_guests_of_one_name_are_told_apart_for_good(tmp_path):
    with LiveServer(tmp_path) as server:
        (host,) = lobby(server, name="Otto")
        first, second = (server.client(host.table["id"], new_secret()) for _ in range(2))
        for guest, name in ((first, "Hans"), (second, "hans\u3164")):
            guest.send(type="sit", name=name)
            guest.send(type="chat", text="Servus")
        host.send(type="swap", seats=[1, 2])
        host.send(type="name", name="Hans")  # the first to come, but the last to take the name
        first.send(type="leave")
        server.restart()
        host = server.client(host.table["id"], host.secret)
        assert [seat["name"] for seat in host.table["seats"]] == ["Hans 3", "hans\u3164 2", None, None]
        assert [line["name"] for line in host.state["chat"]] == ["Hans", "hans\u3164 2"]


def test_people_without_a_name_are_numbered(server):
    first, _ = server.seat_everyone(Gilten(players=2))
    assert [(seat["name"], seat["number"]) for seat in first.table["seats"]] == [(None, 1), (None, 2)]


def test_a_removal_reaches_the_guest_who_was_meant_and_tells_them(server):
    host, meant = lobby(server, guests=1)
    chosen = host.table["seats"][1]["guest"]
    meant.send(type="leave")
    newcomer = server.client(host.table["id"], new_secret())
    newcomer.send(type="sit", seat=1)
    host.send(type="remove", guest=chosen)
    assert newcomer.sync().seat == 1 and not newcomer.state["you"]["removed"]
    assert meant.answer(None)["code"] == "error.sent_away"
    host.send(type="remove", guest=newcomer.state["you"]["guest"])
    assert newcomer.sync().seat is None and newcomer.state["you"]["removed"]
    host.send(type="readmit", guest=newcomer.state["you"]["guest"])
    assert newcomer.refusal(type="sit") is None


def test_a_spectator_can_be_sent_away_and_stays_away(tmp_path):
    with LiveServer(tmp_path) as server:
        host, guest = lobby(server, guests=1)
        table_id = host.table["id"]
        watchers = [server.client(table_id, secret) for secret in (new_secret(), None)]
        assert guest.sync().state["guests"] is None
        for watcher, shown in zip(watchers, host.sync().state["guests"]["watching"], strict=True):
            host.send(type="remove", guest=shown["guest"])
            assert watcher.answer(None)["code"] == "error.sent_away"
            with pytest.raises(ConnectionClosed, match="4403"):
                watcher.receive()
        assert host.sync().table["spectators"] == 0
        server.restart()
        with pytest.raises(Refused, match="sent_away"):
            server.client(table_id, watchers[0].secret)
        host = server.client(table_id, host.secret)
        host.send(type="readmit", guest=host.state["guests"]["removed"][0]["guest"])
        assert server.client(table_id, watchers[0].secret).seat is None


def test_a_refused_seat_leaves_the_name_as_it_is(server):
    host, guest = lobby(server, guests=1)
    assert guest.refusal(type="sit", seat=0, name="Other") == "error.seat_taken"
    assert host.sync().table["seats"][1]["name"] == "Guest 1"
