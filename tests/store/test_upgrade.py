"""Databases as earlier versions wrote them. The JSON file has what the server of format 2 answered."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from stammtisch import Gaigel
from stammtisch.store.database import FILE_NAME
from stammtisch.store.store import Store
from tests.support.client import Refused, play_until
from tests.support.server import LiveServer

HERE = Path(__file__).parent
SHOWN = json.loads(gzip.decompress((HERE / "format_2_as_shown.json.gz").read_bytes()))
TABLES = SHOWN["tables"]


def write(folder, number, then=""):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((HERE / f"format_{number}.sql").read_text(encoding="utf-8") + then)
        database.execute("PRAGMA journal_mode = WAL")
    return folder


def differences(old, new, place=""):
    """Where the new answer lacks or changes anything of the old. It may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [found for key in old for found in differences(old[key], new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [found for pair in zip(old, new, strict=True) for found in differences(*pair, f"{place}[]")]
    same = new == (pytest.approx(old) if isinstance(old, float) else old)
    return [] if same else [f"{place}: {old!r} became {new!r}"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with LiveServer(write(tmp_path_factory.mktemp("data"), 2), pace=1000) as server:
        yield server


def test_every_table_and_slate_of_format_2_is_shown_as_it_was(upgraded):
    found = set()
    for room in SHOWN["rooms"]:
        client = upgraded.client(room["id"], room["secret"] * 43)
        found |= {*differences(room["state"], client.state), *differences(room["events"], client.events)}
    presence = {change for change in found if ".present" in change or "waiting_for" in change}
    assert found - presence == {".table.seats[].name: 'Alt' became 'Weiß'"}  # one name, the latest
    assert upgraded.client(TABLES["lobby"], "c" * 43).refusal(type="sit") == "error.removed"


def test_records_lists_and_saved_matches_of_format_2_are_whole(upgraded):
    found = set()
    for page in SHOWN["pages"]:
        old = page["answer"]
        if page["path"] == "/api/record":
            old = {"games": old["games"]}
        new = upgraded.request("GET", page["path"], page["secret"] * 43).json()
        found |= {change for change in differences(old, new) if ".updated" not in change}
    assert found == {".tables[].names[]: 'Alt' became 'Weiß'"}


@pytest.mark.parametrize(("table", "secrets"), [("mid_deal", "abcd"), ("rematch", "ab"), ("cut", "ac")])
def test_a_match_of_format_2_is_played_to_its_end_and_counts_once(tmp_path, table, secrets):
    with LiveServer(write(tmp_path, 2)) as server:
        clients = [server.client(TABLES[table], letter * 43) for letter in secrets]
        me = clients[0]

        def counts():
            games = server.request("GET", "/api/record", me.secret).json()["games"]
            return next(
                (game["matches"], game["deals"]) for game in games if game["game"] == me.table["game"]
            )

        (matches, deals), deals_over = counts(), me.table["deals_over"]
        play_until(clients, lambda me: me.phase == "over")
        assert counts() == (matches + 1, deals + me.table["deals_over"] - deals_over)


def test_a_table_stored_in_the_first_format_goes_on(tmp_path):
    with LiveServer(write(tmp_path, 1)) as server:
        clients = [server.client("wis2nijtqkpq6t", letter * 43) for letter in "abcd"]
        me = clients[0]
        assert me.table["options"] == Gaigel(preset="kitchen").options and me.table["sheet"]["played"] == 1
        assert me.view["hand"] == ["LK", "SA", "SK", "EA"]
        assert me.view["history"] == [[3, "open:hoeher"], [3, "??"], [0, "EO"]]
        assert me.view["signs"] == [{"seat": 2, "sign": "herz"}]
        assert [(line["name"], line["text"]) for line in me.state["chat"]] == [("Weiß", "Grüß Gott")]
        play_until(clients, lambda me: me.phase == "between")


def test_what_cannot_be_read_is_kept_and_the_rest_is_upgraded(tmp_path):
    harm = f"""
        UPDATE tables SET document = 'half a tab' WHERE id = '{TABLES["mid_deal"]}';
        UPDATE matches SET record = 'half a mat'
            WHERE id = (SELECT match_id FROM tables WHERE id = '{TABLES["cut"]}');
        UPDATE slates SET document = 'half a sla';
    """
    with LiveServer(write(tmp_path, 2, harm)) as server:
        for table in ("mid_deal", "cut"):
            with pytest.raises(Refused, match="table_damaged"):
                server.client(TABLES[table])
        assert server.client(TABLES["rematch"]).phase == "play"
        kept = server.site.store.column("SELECT document FROM rooms UNION SELECT record FROM deals")
        assert {"half a tab", "half a mat", "half a sla"} <= set(kept)


# Upgrades each folder in a process of its own, which dies at the statement that the folder is named after.
KILLED = """
import os, sqlite3, sys
from pathlib import Path
from stammtisch.store.store import Store

def open_dying(folder, connect=sqlite3.connect):
    statements = []
    def count(statement):
        statements.append(statement)
        if str(len(statements)) == folder.name:
            os.kill(os.getpid(), 9)
    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # so that half the work is in the files already
        connection.set_trace_callback(count)
        return connection
    sqlite3.connect = traced
    Store(folder).close()
    return len(statements)

whole, *others = map(Path, sys.argv[1:])
print(open_dying(whole))
for folder in others:
    if not os.fork():
        open_dying(folder)
        os._exit(0)
    assert os.wait()[1] == 9
"""


def contents(folder):
    with closing(Store(folder)) as store:
        tables = store.column("SELECT name FROM sqlite_master WHERE type = 'table'")
        counts = {table: store.column(f"SELECT count(*) FROM {table}") for table in tables}
        return counts, sorted(store.column("SELECT record FROM deals UNION ALL SELECT tally FROM totals"))


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_an_upgrade_that_is_killed_at_any_point_is_done_again(tmp_path):
    def upgrade(*folders):
        command = [sys.executable, "-c", KILLED, *folders]
        return int(subprocess.run(command, capture_output=True, check=True).stdout)

    statements = upgrade(whole := write(tmp_path / "whole", 2))
    points = {*range(1, statements, statements // 25), *range(statements - 20, statements)}
    killed = [write(tmp_path / str(point), 2) for point in points]
    upgrade(write(tmp_path / "again", 2), *killed)
    assert statements > 300 and all(contents(folder) == contents(whole) for folder in killed)
