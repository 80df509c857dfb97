import sqlite3
import threading
from contextlib import closing

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.store import archive
from stammtisch.store.database import FILE_NAME, DataError, back_up
from stammtisch.store.store import Store
from stammtisch.table.people import fingerprint
from stammtisch.table.refusal import Refusal
from tests.support.client import Refused, play_until
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby


def pragma(server, statement):
    async def run():
        async with server.site.store.writer._busy:
            server.site.store.writer._connection.execute(f"PRAGMA {statement}")

    server.run(run())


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
        assert server.site.store.load(mover.table["id"]).steps == []
    finally:
        may_finish.set()
    assert mover.answer(request)["type"] == "ok" and other.sync().at == at + 1
    assert [step.move for step in server.site.store.load(mover.table["id"]).steps] == ["bet:spiel"]


def test_a_full_disk_is_named_changes_nothing_and_passes(tmp_path):
    with LiveServer(tmp_path) as server:
        me, other = server.seat_everyone(Gilten(players=2), Gilten(players=2).deal(seed=1))
        pragma(server, "max_page_count = 1")  # no larger than it is now
        while (code := me.refusal(type="chat", text="ü" * 300)) is None:
            pass
        assert code == "error.disk_full"
        assert server.request("GET", "/health").status_code == 503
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
        pragma(server, "query_only = OFF")
        play_until([me], lambda me: me.phase != "play")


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
        server.stop()
        with (tmp_path / FILE_NAME).open("r+b") as file:
            file.seek(4096)
            file.write(b"\xff" * 8192)
        server.start()
        with pytest.raises(Refused, match="database_damaged"):
            server.client(table_id)
        with pytest.raises(DataError, match="damaged"):
            back_up(tmp_path, tmp_path / "copy")
        assert not list(tmp_path.glob("copy*"))


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE tables SET document = substr(document, 1, 50) WHERE id = ?",
        "UPDATE matches SET record = '' WHERE id = (SELECT match_id FROM tables WHERE id = ?)",
        "INSERT INTO steps VALUES (?, 0, 0, 'gut', NULL)",
        "INSERT INTO steps VALUES (?, 0, 0, 'sign:herz', '[0,')",
    ],
)
def test_one_unreadable_table_does_not_harm_the_others(server, harm):
    damaged, sound = (server.open_table(Gilten(), Gilten().deal(seed=1), {0: new_secret()}) for _ in range(2))
    run_sql(server.folder / FILE_NAME, harm, damaged)
    with pytest.raises(Refused, match="table_damaged"):
        server.client(damaged)
    assert server.client(sound).phase == "play"


def test_secrets_and_codes_are_stored_only_as_hashes(server):
    (host,) = lobby(server)
    code = host.send(type="transfer")["code"]
    stored = b"".join(path.read_bytes() for path in server.folder.glob(FILE_NAME + "-wal"))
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


def test_the_archive_has_a_players_matches_and_only_finished_deals(server):
    game = Gaigel(players=2, preset="kitchen", out="auto")
    me, other = server.seat_everyone(game)
    store, match_id = server.site.store, me.table["match_id"]
    play_until([me, other], lambda me: me.phase == "between")
    result = me.view["result"]
    play_until([me, other], lambda me: me.phase != "cut" and me.state["deal"]["number"] == 2)
    finished = me.table["sheet"]["played"]
    other.send(type="resign")
    me.send(type="leave")
    deals = archive.finished_part(archive.record_of(store, match_id)[1]).deals
    assert (len(deals), deals[0].game, deals[0].result.to_dict()) == (finished, game, result)
    (played,) = archive.matches_of(store, fingerprint(me.secret), 10)
    assert (played.id, played.seat, played.over, played.winner, played.resigned) == (match_id, 0, True, 0, 1)
    with pytest.raises(Refusal, match="no such match"):
        archive.record_of(store, "unknown")


def test_no_query_of_a_request_scans_a_whole_table(server, monkeypatch):
    store, plans = server.site.store, []
    query = store.query
    monkeypatch.setattr(
        store,
        "query",
        lambda sql, *values: plans.extend(query(f"EXPLAIN QUERY PLAN {sql}", *values)) or query(sql, *values),
    )
    (host,) = lobby(server)
    server.request("GET", "/api/tables", host.secret)
    server.request("POST", "/api/forget", host.secret)
    archive.matches_of(store, "player", 10)
    assert len(plans) > 5 and all(step[-1].startswith("SEARCH") for step in plans)
