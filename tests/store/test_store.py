import asyncio
import json
import re
import sqlite3
import threading
from contextlib import closing

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.core.errors import StorageFailure
from stammtisch.players.codes import fingerprint
from stammtisch.store.access import Access
from stammtisch.store.database import FILE_NAME, DataError, back_up
from stammtisch.store.store import Store
from tests.support.client import Refused, play_until
from tests.support.finished import as_played, match_of, wait_for_coach
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby


def pragma(server, statement):
    async def run():
        async with server.site.store.writer._busy:
            server.site.store.writer._connection.execute(f"PRAGMA {statement}")

    server.run(run())


def journal(server, client):
    return [
        json.loads(entry)[1] for entry in server.site.store.rooms.load("table", client.table["id"]).entries
    ]


def test_a_move_is_on_disk_before_anyone_is_told(server, monkeypatch):
    game = Gilten(players=2)
    mover, other = server.seat_everyone(game, game.deal(seed=1))
    writer, writing, may_finish = server.site.store.writer, threading.Event(), threading.Event()
    commit = writer._in_thread

    async def slow_disk(sql):
        writing.set()
        writer._thread.submit(may_finish.wait)
        await commit(sql)

    monkeypatch.setattr(writer, "_in_thread", slow_disk)
    at, request = mover.at, mover.post(type="move", move="bet:spiel", at=mover.at)
    try:
        writing.wait()
        assert other.sync().at == at
        assert journal(server, mover) == []
    finally:
        may_finish.set()
    assert mover.answer(request)["type"] == "ok" and other.sync().at == at + 1
    assert journal(server, mover) == ["bet:spiel"]


def test_a_full_disk_is_named_changes_nothing_and_passes(tmp_path):
    with LiveServer(tmp_path) as server:
        me, other = server.seat_everyone(Gilten(players=2), Gilten(players=2).deal(seed=1))
        pragma(server, "max_page_count = 1")  # no larger than it is now
        pragma(server, "foreign_keys = OFF")
        with pytest.raises(StorageFailure):
            for number in range(1000):
                server.run(
                    server.site.store.writer.write(
                        ("INSERT INTO files VALUES (?, 0, 0)", (f"{number:4000}",))
                    )
                )
        code = next(filter(None, (me.refusal(type="chat", text="ü" * 300) for _ in range(50))))
        assert code == "error.disk_full"
        before = server.client(me.table["id"], me.secret).state
        assert before == me.sync().state
        pragma(server, "max_page_count = 100000")
        me.move("bet:spiel")
        assert other.sync().view["bet"] and server.request("GET", "/health").status_code == 200
        server.restart()
        assert server.client(me.table["id"], me.secret).state["chat"] == before["chat"]


def test_while_nothing_can_be_written_people_and_bots_wait(tmp_path):
    with LiveServer(tmp_path) as server:
        game, secret = Gilten(players=2), new_secret()
        table_id = server.open_table(game, game.deal(seed=1), {1: secret})
        pragma(server, "query_only = ON")
        me = server.client(table_id, secret)
        assert me.answer(None)["code"] == "error.storage"  # the bot's move
        assert me.refusal(type="move", move="bet:spiel", at=me.at) == "error.storage"
        assert server.client(table_id, secret).view["history"] == []
        assert server.request("POST", "/api/tables", json={"game": "gilten"}).status_code == 503
        assert server.request("GET", "/health").status_code == 503
        pragma(server, "query_only = OFF")
        play_until([me], lambda me: me.phase != "play")


def test_health_recovers_without_waiting_for_somebody_to_write(tmp_path):
    with LiveServer(tmp_path) as server:
        pragma(server, "query_only = ON")
        assert server.request("POST", "/api/tables", json={"game": "gilten"}).status_code == 503
        assert server.request("GET", "/health").status_code == 503
        pragma(server, "query_only = OFF")
        assert server.request("GET", "/health").status_code == 200


@pytest.mark.parametrize(
    "bad",
    [("b", "twice", 0), ("c", object(), 0), ("c", "\ud800", 0), ("c", None, 2**70)],
    ids=["twice", "object", "surrogate", "huge"],
)
def test_a_write_that_fails_by_its_own_fault_fails_alone(tmp_path, bad):
    insert = "INSERT INTO players VALUES (?, ?, ?)"

    async def write_together(store):
        faulty = store.writer.write((insert, ("half", None, 0)), (insert, bad))
        first, last = (store.writer.write((insert, (name, None, 0))) for name in "bd")
        answers = await asyncio.gather(first, faulty, last, return_exceptions=True)
        await store.writer.write((insert, ("e", None, 0)))
        return answers

    with closing(Store(tmp_path)) as store:
        first, faulty, last = asyncio.run(write_together(store))
        assert first is last is None and isinstance(faulty, StorageFailure) and faulty.code == "internal"
        assert store.column("SELECT id FROM players") == ["b", "d", "e"] and not store.writer.failing


def test_a_second_server_on_the_same_folder_is_refused(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(DataError, match="Another Stammtisch server"):
        Store(tmp_path)
    Store(tmp_path).close()


def run_sql(path, statement, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement, parameters)


def lose_all_but_the_log(path):
    path.write_bytes(b"")
    path.with_name(path.name + "-wal").write_bytes(b"moves")


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "format 99"),
        (lambda path: run_sql(path, "PRAGMA application_id = 1"), "not a Stammtisch database"),
        (lose_all_but_the_log, "still holds data"),
    ],
)
def test_an_unusable_database_is_named_and_left_as_it_is(tmp_path, harm, message):
    Store(tmp_path).close()
    harm(tmp_path / FILE_NAME)
    before = {path: path.read_bytes() for path in tmp_path.glob(FILE_NAME + "*")}
    with pytest.raises(DataError, match=message):
        Store(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.glob(FILE_NAME + "*")} == before


def test_damage_inside_the_file_is_named_when_it_is_met(tmp_path):
    with LiveServer(tmp_path) as server:
        table_id = lobby(server)[0].table["id"]
        [page] = server.site.store.column("SELECT rootpage FROM sqlite_master WHERE name = 'rooms'")
        server.stop()
        with (tmp_path / FILE_NAME).open("r+b") as file:
            file.seek(4096 * (page - 1))
            file.write(b"\xff" * 4096)
        server.start()
        with pytest.raises(Refused, match="database_damaged"):
            server.client(table_id)
        with pytest.raises(DataError, match="damaged"):
            back_up(tmp_path, tmp_path / "copy")
        assert not list(tmp_path.glob("copy*"))


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE rooms SET document = substr(document, 1, 50) WHERE id = ?",
        "UPDATE rooms SET document = json_set(document, '$.version', 3) WHERE id = ?",
        "UPDATE rooms SET document = json_set(document, '$.dealt.deck', 'HA') WHERE id = ?",
        """INSERT INTO entries VALUES (?, 0, '[0, "gut", null, null, null]')""",
        """INSERT INTO entries VALUES (?, 0, '[0, "sign:herz", [0,')""",
    ],
)
def test_one_unreadable_table_does_not_harm_the_others(tmp_path, harm):
    with LiveServer(tmp_path) as server:
        game = Gilten()
        damaged, sound = (server.open_table(game, game.deal(seed=1), {0: new_secret()}) for _ in range(2))
        run_sql(server.folder / FILE_NAME, harm, damaged)
        server.restart()
        with pytest.raises(Refused, match="table_damaged"):
            server.client(damaged)
        assert server.client(sound).phase == "play"


def test_secrets_and_codes_are_stored_only_as_hashes(server):
    (host,) = lobby(server)
    code = host.send(type="transfer")["code"]
    stored = b"".join(path.read_bytes() for path in server.folder.glob(FILE_NAME + "*"))
    assert fingerprint(host.secret).encode() in stored
    assert host.secret.encode() not in stored and code.encode() not in stored


def test_a_backup_made_during_play_goes_on_where_it_was(server, tmp_path):
    me, other = server.seat_everyone(Gaigel(players=2))
    play_until(
        [me, other], lambda me: me.phase != "cut" and (me.view["result"] or len(me.view["history"]) > 2)
    )
    back_up(server.folder, tmp_path / FILE_NAME)
    with LiveServer(tmp_path) as restored:
        assert restored.client(me.table["id"], me.secret).state["deal"] == me.state["deal"]


def test_a_backup_never_overwrites_the_live_database(server):
    with pytest.raises(DataError, match="live database"):
        back_up(server.folder, server.folder / FILE_NAME)


def test_no_query_of_a_request_scans_a_whole_table(server, monkeypatch):
    asked, store, query, write = {}, server.site.store, Access.query, server.site.store.writer.write
    monkeypatch.setattr(
        Access, "query", lambda self, sql, *values: asked.update({sql: values}) or query(self, sql, *values)
    )
    monkeypatch.setattr(
        store.writer, "write", lambda *statements: asked.update(statements) or write(*statements)
    )
    wait_for_coach(server)
    me, other = as_played(server, match_of(Gilten(players=2), deals=1)), new_secret()
    me.send(type="chat", text="Servus")
    me.send(type="resign")
    replay = f"/api/replays/{me.table['match_id']}/1"
    while server.request("GET", replay + "/review").json()["review"] is None:
        pass
    server.request("POST", "/api/me/join", other, json={"code": me.send(type="transfer")["code"]})
    for path in ("/api/tables", "/api/slates", "/api/record", "/api/me", "/api/me/export", replay):
        assert server.request("GET", path, other).status_code == 200
    server.request("POST", "/api/forget", other)
    server.request("DELETE", "/api/me", other)
    monkeypatch.undo()
    plans = [
        (step[-1], sql)
        for sql, values in asked.items()
        for step in store.query(f"EXPLAIN QUERY PLAN {sql}", *values)
    ]
    scans = [plan for plan in plans if re.match(r"SCAN (?!CONSTANT|\(subquery|SUBQUERY)", plan[0])]
    assert len(asked) > 40 and scans == []
