import asyncio
import json
import threading

import numba
from websockets.sync.client import connect

from stammtisch import Gilten
from stammtisch.workers import warm_up
from tests.support.server import LiveServer, new_secret


def test_the_server_answers_and_says_so_while_it_compiles(tmp_path, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(warm_up, "_load_from_cache", lambda stage, name: compiled.wait(60))
    with LiveServer(tmp_path) as server:
        secret = new_secret()
        table_id = server.create(secret, game="gilten", start=False)
        assert server.request("GET", "/health").json()["ready"] == []
        with connect(f"ws://127.0.0.1:{server.port}/ws/{table_id}", proxy=None) as socket:
            first = json.loads(socket.recv())
            compiled.set()
            assert (first["type"], json.loads(socket.recv())["type"]) == ("preparing", "welcome")


def test_a_table_with_master_waits_until_the_search_is_compiled(tmp_path, monkeypatch):
    compiled, load = threading.Event(), warm_up._load_from_cache
    monkeypatch.setattr(
        warm_up,
        "_load_from_cache",
        lambda stage, name: load(stage, name) if stage == "rules" else compiled.wait(60),
    )
    with LiveServer(tmp_path) as server:
        game, secret = Gilten(players=2), new_secret()
        quick, slow = (server.open_table(game, None, {1: secret}, level) for level in ("expert", "master"))
        assert len(server.client(quick, secret).received) == 1
        with connect(f"ws://127.0.0.1:{server.port}/ws/{slow}", proxy=None) as socket:
            first = json.loads(socket.recv())
            compiled.set()
            assert (first["type"], json.loads(socket.recv())["type"]) == ("preparing", "welcome")


def test_code_that_is_not_cached_is_compiled_in_a_child_first(monkeypatch):
    functions = {name: numba.njit(lambda: 1) for name in warm_up.GAMES}
    compiled_before_the_child = []

    async def child(stage, name):
        compiled_before_the_child.append(bool(functions[name].signatures))

    monkeypatch.setitem(warm_up.STAGES, "rules", lambda game: functions[game.name]())
    monkeypatch.setattr(warm_up, "_compile_in_child", child)
    for _ in range(2):  # the second time, everything is there
        stage = warm_up.Stage("rules")
        asyncio.run(stage.run())
        assert stage.ready == set(functions)
    assert compiled_before_the_child == [False] * len(functions)
