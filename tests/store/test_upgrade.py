import sqlite3
from contextlib import closing
from pathlib import Path

from stammtisch import Gaigel
from stammtisch.store.database import FILE_NAME
from tests.support.client import play_until
from tests.support.server import LiveServer


def test_a_table_stored_in_the_first_format_goes_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    with LiveServer(tmp_path) as server:
        clients = [server.client("wis2nijtqkpq6t", letter * 43) for letter in "abcd"]
        me = clients[0]
        assert me.table["options"] == Gaigel(preset="kitchen").options and me.table["sheet"]["played"] == 1
        assert me.view["hand"] == ["LK", "SA", "SK", "EA"]
        assert me.view["history"] == [[3, "open:hoeher"], [3, "??"], [0, "EO"]]
        assert me.view["signs"] == [{"seat": 2, "sign": "herz"}]
        assert me.state["chat"] == [{"name": "Weiß", "seat": 0, "text": "Grüß Gott"}]
        play_until(clients, lambda me: me.phase == "between")
