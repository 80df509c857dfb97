import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from stammtisch.store.database import FILE_NAME
from tests.support.client import Refused
from tests.support.server import LiveServer, new_secret

LOST = {"ways": ["lost", None], "points": [0, 0]}
NO_TRICK = {"ways": [None, "no_trick"], "points": [0, 0]}


def post(server, secret, **wishes):
    return server.request(
        "POST", "/api/slates", secret, json={"game": "gaigel", "names": ["A", "B"]} | wishes
    )


def start(server, **wishes):
    """The socket's path, and its owner connected."""
    secret = new_secret()
    path = f"slate/{post(server, secret, **wishes).json()['id']}"
    return path, server.client(path, secret)


def test_followers_see_each_change_and_cannot_write(server):
    path, owner = start(server)
    followers = [server.client(path, new_secret()), server.client(path)]
    owner.send(type="enter", at=0, entry=LOST)
    for follower in followers:
        assert follower.sync().state == {"slate": owner.state["slate"], "owner": False}
        for message in (
            {"type": "enter", "entry": LOST},
            {"type": "undo"},
            {"type": "rename", "names": ["x", "y"]},
        ):
            assert follower.refusal(**message, at=1) == "slate.error.not_owner"
        assert follower.refusal(type="delete") == "slate.error.not_owner"
    assert owner.sync().state["slate"]["sheet"]["lines"] == [[{"mark": 1, "wiped": 0}], []]


def test_a_double_tap_enters_once_and_a_second_tab_cannot_overwrite(server):
    path, owner = start(server)
    tab = server.client(path, owner.secret)
    taps = [owner.post(type="enter", at=0, entry=LOST) for _ in range(2)]
    assert [owner.answer(tap).get("code") for tap in taps] == [None, "error.double_tap"]
    assert tab.refusal(type="enter", at=0, entry=NO_TRICK) == "slate.error.stale"
    assert tab.state["slate"]["deals"] == 1


def test_a_double_tap_enters_once_even_if_the_update_came_between(tmp_path):
    with LiveServer(tmp_path, pace=1000.0) as server:
        _, owner = start(server)
        owner.send(type="enter", at=0, entry=LOST)
        assert owner.refusal(type="enter", at=1, entry=LOST) == "error.double_tap"
        assert owner.refusal(type="enter", at=1, entry=NO_TRICK) is None


def test_a_slate_survives_a_restart_and_deleting_leaves_no_name(tmp_path):
    with LiveServer(tmp_path) as server:
        path, owner = start(server, names=["Hans-Jörg Unikat", "B"])
        owner.send(type="enter", at=0, entry=LOST)
        server.restart()
        back, follower = server.client(path, owner.secret), server.client(path)
        assert back.state == owner.state
        [listed] = server.request("GET", "/api/slates", owner.secret).json()["slates"]
        assert (listed["url"], listed["names"]) == (f"/{path}", ["Hans-Jörg Unikat", "B"])
        assert server.request("GET", "/api/slates", new_secret()).json() == {"slates": []}
        back.send(type="delete")
        assert follower.sync().state["slate"] is None
        assert back.refusal(type="undo", at=1) == "error.no_such_slate"
        assert server.request("GET", f"/{path}").status_code == 404
        with pytest.raises(Refused, match="no_such_slate"):
            server.client(path)
        assert not any(b"Unikat" in file.read_bytes() for file in tmp_path.glob(f"{FILE_NAME}*"))


def test_the_first_format_is_read_and_a_newer_one_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(
            (Path(__file__).parents[1] / "store" / "format_1.sql").read_text(encoding="utf-8")
        )
        newer = """replace(document, '"version":1', '"version":2')"""
        database.execute(
            f"INSERT INTO slates SELECT 'newer', owner, game, names, updated, {newer} FROM slates"
        )
        database.commit()
    with LiveServer(tmp_path) as server:
        state = server.client("slate/s2ate3s4ate5s6", "a" * 43).state
        assert state["owner"] and state["slate"]["sheet"]["lines"] == [[], [{"mark": 2, "wiped": 0}]]
        with pytest.raises(Refused, match="slate_damaged"):
            server.client("slate/newer", "a" * 43)


def test_names_are_taken_as_people_type_them(server):
    _, owner = start(server, game=" Gaigel ", names=["  <b>Weiß\n", "Uwe", "Uwe"])
    assert owner.state["slate"]["names"] == ["<b>Weiß", "Uwe", "Uwe 2"]


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ({"game": "skat"}, "error.no_such_game"),
        ({"names": ["A", " "]}, "slate.error.name_needed"),
        ({"names": ["A", "B" * 25]}, "error.name_too_long"),
        ({"names": ["A"] * 2000}, "error.too_large"),
        ({"game": "gilten", "names": ["A", "B", "C"]}, "slate.error.no_such_sides"),
        ({"options": {"deals": 0}}, "error.bad_option"),
    ],
)
def test_a_bad_wish_names_its_cause(server, wishes, code):
    assert post(server, new_secret(), **wishes).json()["code"] == code


def test_bad_messages_change_nothing(server):
    _, owner = start(server)
    before = dict(owner.state)
    for message, code in [
        ({"type": "undo", "at": 0}, "slate.error.nothing_to_undo"),
        ({"type": "rematch", "at": 0}, "slate.error.not_over"),
        ({"type": "rename", "at": 0, "names": ["A"]}, "slate.error.one_for_each_side"),
        ({"type": "enter", "at": 0, "entry": LOST | {"points": [-1, 0]}}, "error.bad_message"),
        ({"type": "enter", "entry": LOST}, "error.bad_message"),
        ({"type": "move"}, "error.bad_message"),
    ]:
        assert owner.refusal(**message) == code
    assert owner.state == before


def test_the_limits_of_tables_apply(tmp_path):
    with LiveServer(tmp_path, limits={"tables_per_client": 1, "spectators": 1}) as server:
        path, owner = start(server)
        assert post(server, owner.secret).status_code == 429
        server.client(path)
        with pytest.raises(Refused, match="too_many_spectators"):
            server.client(path)
        assert server.client(path, owner.secret).state["owner"]
