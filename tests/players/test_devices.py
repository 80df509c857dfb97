import json
import sqlite3
from contextlib import closing

import pytest

from stammtisch import Gaigel, Gilten, loads
from stammtisch.store.database import FILE_NAME
from tests.support.client import play_until
from tests.support.finished import as_played, match_of
from tests.support.server import LiveServer, new_secret, wait_until
from tests.support.wire import lobby

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"  # noqa: E501


def get(server, path, secret):
    return server.request("GET", f"/api/{path}", secret).json()


def post(server, path, secret, **body):
    return server.request("POST", f"/api/{path}", secret, json=body).json()


def link(server, first, second, kind="link"):
    return post(server, "me/join", second, code=post(server, f"me/{kind}", first)["code"])


def history(server, secret):
    games = get(server, "record", secret)["games"]
    lists = [len(get(server, kind, secret)[kind]) for kind in ("tables", "slates")]
    return [*lists, sum(game["deals"] for game in games)]


def start_slate(server, secret, names=("Wir", "Ihr")):
    return "slate/" + post(server, "slates", secret, game="gaigel", names=names)["id"]


def test_linking_joins_both_histories_and_both_devices_stay_in(tmp_path):
    with LiveServer(tmp_path) as server:
        phone, tablet = new_secret(), new_secret()
        tables = [as_played(server, match_of(Gaigel(), n), secret) for n, secret in ((2, phone), (3, tablet))]
        slate = start_slate(server, tablet)
        post(server, "me", phone, name="Erna", settings={"suits": "french"}, lessons=["gaigel/aus"])
        post(
            server,
            "me",
            tablet,
            name="Oma",
            settings={"suits": "german", "sound": False},
            lessons=["gilten/spiel"],
        )
        me = link(server, phone, tablet)
        assert (me["name"], me["settings"]) == ("Erna", {"suits": "french", "sound": False})
        assert me["lessons"] == ["gaigel/aus", "gilten/spiel"] and len(me["devices"]) == 2
        assert tables[1].sync().table["seats"][0]["name"] == "Erna"
        for _ in range(2):
            for secret in (phone, tablet):
                assert history(server, secret) == [2, 1, 5]
                assert [server.client(table.table["id"], secret).seat for table in tables] == [0, 0]
                assert server.client(slate, secret).state["owner"]
            server.restart()


def test_transfer_and_claim_link_a_device_at_the_table(server):
    game = Gilten(players=2)
    old, _ = server.seat_everyone(game, game.deal(seed=1), names={0: "Uwe"})
    offer = old.send(type="transfer")
    assert offer["link"] == f"{old.welcome['link']}#claim={offer['code']}"
    new, thief = (server.client(old.table["id"], new_secret()) for _ in range(2))
    assert thief.refusal(type="claim", code=new_secret()) == "error.bad_code"
    new.send(type="claim", code=offer["code"])
    assert new.state["you"] == old.sync().state["you"] and new.view["hand"] == old.view["hand"] != []
    assert thief.refusal(type="claim", code=offer["code"]) == "error.bad_code"
    new.move("bet:spiel")
    assert old.sync().view["bet"]["seat"] == 0


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_player_with_two_seats_at_one_table_keeps_the_first(tmp_path, in_memory):
    with LiveServer(tmp_path) as server:
        host, app, browser = lobby(server, guests=2)
        browser.send(type="chat", text="Bin da")
        if not in_memory:
            server.restart()
        link(server, browser.secret, app.secret)
        again = server.client(host.table["id"], browser.secret)
        assert again.seat == 1 and [seat["name"] for seat in again.table["seats"]] == [
            "Host",
            "Guest 2",
            None,
            None,
        ]
        assert again.state["chat"][0]["name"] == "Guest 2" and history(server, app.secret)[0] == 1


def test_a_code_is_read_however_it_is_typed_and_can_be_looked_at_first(server):
    first, second = new_secret(), new_secret()
    post(server, "me", first, name="Erna")
    code = post(server, "me/link", first)["code"]
    typed = " " + code.lower().replace("-", " ").replace("0", "O").replace("1", "l") + "\n"
    assert len(code) == 9 and post(server, "me/peek", second, code=typed) == {"name": "Erna", "mine": False}
    assert (
        post(server, "me/join", first, code=code)["name"] == "Erna"
    )  # on the wrong device, it is not used up
    assert post(server, "me/join", second, code=typed)["name"] == "Erna"


def test_a_link_code_expires_and_is_replaced_by_the_next(server, monkeypatch):
    secret = new_secret()
    replaced, latest = (post(server, "me/link", secret)["code"] for _ in range(2))
    assert post(server, "me/peek", None, code=replaced)["code"] == "error.bad_code"
    monkeypatch.setattr("stammtisch.players.codes.LINK_SECONDS", -1)
    assert post(server, "me/peek", None, code=latest)["code"] == "error.bad_code"


def test_a_recovery_code_brings_everything_back_and_outlives_the_lost_phone(server, monkeypatch):
    lost, new = new_secret(), new_secret()
    as_played(server, match_of(Gaigel(), 2), lost)
    replaced, printed = (post(server, "me/recovery", lost)["code"] for _ in range(2))
    monkeypatch.setattr("stammtisch.players.codes.LINK_SECONDS", -1)
    assert post(server, "me/join", new, code=replaced)["code"] == "error.bad_code"
    (gone,) = [
        device["id"] for device in post(server, "me/join", new, code=printed)["devices"] if not device["this"]
    ]
    assert server.request("DELETE", f"/api/me/devices/{gone}", new).status_code == 204
    assert (history(server, new), history(server, lost)) == ([1, 0, 2], [0, 0, 0])
    assert post(server, "me/peek", new, code=printed)["mine"]


def test_guessing_is_limited_even_if_the_next_guess_is_right(tmp_path):
    with LiveServer(tmp_path, limits={"guesses_per_client": 3}) as server:
        (host,) = lobby(server)
        code = host.send(type="transfer")["code"]
        assert all("name" in post(server, "me/peek", None, code=code) for _ in range(5))
        wrong = [post(server, path, None, code="AAAA-AAAA")["code"] for path in ("me/peek", "me/join")]
        assert {*wrong, host.refusal(type="claim", code="")} == {"error.bad_code"}
        assert post(server, "me/join", None, code=code)["code"] == "error.too_many_guesses"


def test_a_removed_device_loses_its_hand_at_once_and_its_codes_too(server):
    game, mine = Gilten(players=2), new_secret()
    stolen, _ = server.seat_everyone(game, game.deal(seed=1))
    code = post(server, "me/link", stolen.secret)["code"]
    joined = server.request("POST", "/api/me/join", mine, json={"code": code}, headers={"user-agent": IPHONE})
    way_back = post(server, "me/recovery", stolen.secret)["code"]
    theirs, this = joined.json()["devices"]
    assert this["this"] and this["label"] == "iOS · Mobile Safari"
    assert server.request("DELETE", f"/api/me/devices/{theirs['id']}", new_secret()).status_code == 404
    server.request("DELETE", f"/api/me/devices/{theirs['id']}", mine)
    assert stolen.sync().seat is None and stolen.view["hand"] == []
    assert stolen.refusal(type="move", move="bet:spiel", at=stolen.at) == "error.not_seated"
    assert stolen.refusal(type="claim", code=way_back) == "error.bad_code"
    assert (
        server.request("DELETE", f"/api/me/devices/{this['id']}", mine).json()["code"] == "error.last_device"
    )


def test_a_name_is_changed_everywhere(server):
    secret, hosts = new_secret(), [lobby(server)[0] for _ in range(2)]
    for host, name in zip(hosts, ("Hnas", None), strict=True):
        server.client(host.table["id"], secret).send(type="sit", name=name)
    assert hosts[1].sync().table["seats"][1]["name"] == "Hnas"
    post(server, "me", secret, name="Hans")
    assert [host.sync().table["seats"][1]["name"] for host in hosts] == ["Hans", "Hans"]


def test_the_language_follows_the_player_and_settings_have_a_limit(server):
    secret = new_secret()
    post(server, "me", secret, settings={"language": "de"})
    assert '<html lang="de">' in server.request("GET", "/", secret, headers={"accept-language": "en"}).text
    answers = [post(server, "me", secret, settings={key: "x" * 5000}) for key in "ab"]
    assert answers[1]["code"] == "error.too_large" and set(get(server, "me", secret)["settings"]) == {
        "language",
        "a",
    }


def test_a_page_that_a_browser_loads_without_its_cookie_sets_none(server):
    for path in ("/", "/record", "/no/such/page"):
        assert "set-cookie" not in server.request("GET", path, headers={"accept": "text/html,*/*"}).headers
    assert (
        "player" in server.request("GET", "/api/me").cookies
        and "player" in server.request("GET", "/").cookies
    )


def leave_traces(server):
    """Someone with a name at two tables, chat, a slate and a finished deal; and their opponent."""
    me, other = server.seat_everyone(Gaigel(players=2), names={0: "Rumpelstilzchen", 1: "Erna"})
    play_until([me, other], lambda me: me.phase == "between")
    (host,) = lobby(server)
    guest = server.client(host.table["id"], me.secret)
    for client in (me, guest):
        client.send(type="chat", text="Heute back ich")
    other.send(type="chat", text="Grüß Gott")
    slate = start_slate(server, me.secret, ["Rumpelstilzchen & Co", "Ihr"])
    server.restart()
    return me, server.client(me.table["id"], other.secret), slate


def stored(folder):
    return b"".join(
        path.read_bytes() for path in folder.glob(FILE_NAME + "*") if not path.name.endswith("shm")
    )


@pytest.mark.parametrize(("method", "path"), [("POST", "/api/forget"), ("DELETE", "/api/me")])
def test_a_deleted_name_and_chat_are_gone_from_every_screen_and_from_the_disk(tmp_path, method, path):
    with LiveServer(tmp_path) as server:
        me, other, slate = leave_traces(server)
        follower = server.client(slate)
        assert server.request(method, path, me.secret).status_code == 204
        assert {"type": "forgotten", "guest": me.state["you"]["guest"]} in other.sync().events
        assert [line["text"] for line in other.state["chat"]] == ["Grüß Gott"]
        replay = server.request("GET", f"/api/replays/{other.table['match_id']}/1", other.secret).json()
        assert replay["names"] == [None, "Erna"] and get(server, "me", me.secret)["name"] is None
        assert "Rumpel" not in json.dumps([other.state, follower.sync().state])
        server.stop()
        assert "Grüß Gott".encode() in stored(tmp_path)
        assert b"Rumpelstilzchen" not in stored(tmp_path) and b"Heute back ich" not in stored(tmp_path)


def test_a_name_leaves_the_log_as_soon_as_a_backup_lets_go_of_it(tmp_path):
    with LiveServer(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as backup:
        (host,) = lobby(server, name="Rumpelstilzchen")
        backup.executescript("BEGIN; SELECT * FROM players")
        server.request("POST", "/api/forget", host.secret)
        log = tmp_path / f"{FILE_NAME}-wal"
        assert b"Rumpelstilzchen" in log.read_bytes()
        backup.rollback()
        wait_until(lambda: not log.read_bytes())
        assert b"Rumpelstilzchen" not in stored(tmp_path)


def test_a_deleted_player_is_in_no_row_and_the_others_match_goes_on_whole(tmp_path):
    with LiveServer(tmp_path) as server:
        me, other, _ = leave_traces(server)
        post(server, "me", me.secret, settings={"sound": False}, lessons=["gaigel/aus"])
        post(server, "me/recovery", me.secret)
        player = server.site.players.device(me.secret).player.id
        server.request("DELETE", "/api/me", me.secret)
        assert history(server, me.secret) == [0, 0, 0] and get(server, "me", me.secret)["devices"] == []
        assert other.sync().table["seats"][0]["kind"] == "bot" and other.state["you"]["host"]
        play_until([other], lambda me: me.phase == "over")
        assert history(server, other.secret)[2] == other.table["deals_over"]
        server.stop()
        assert player.encode() not in stored(tmp_path)


def test_my_data_has_everything_of_mine_and_no_other_persons_name(tmp_path):
    with LiveServer(tmp_path) as server:
        me, _, _ = leave_traces(server)
        answer = server.request("GET", "/api/me/export", me.secret)
        mine = answer.json()
        assert (mine["format"], mine["version"], mine["name"]) == ("stammtisch-player", 1, "Rumpelstilzchen")
        assert [len(mine[part]) for part in ("devices", "tables", "chat", "slates", "matches")] == [
            1,
            2,
            2,
            1,
            1,
        ]
        (match,) = mine["matches"]
        assert loads(json.dumps(match["record"])).deals[0].result.to_dict() == me.view["result"]
        assert sorted((one["seat"], one["me"]) for one in match["played_by"][0]) == [(0, True), (1, False)]
        assert "attachment" in answer.headers["content-disposition"]
        assert "Erna" not in answer.text and me.secret not in answer.text
