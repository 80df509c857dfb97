import asyncio
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from benchmarks.serving import ServerProcess, next_to_act, open_table
from stammtisch.cli import app
from stammtisch.store.store import Store
from stammtisch.web import addresses


@pytest.fixture
def started(monkeypatch, tmp_path):
    """Runs a command up to where it would serve, with every socket on loopback."""
    seen = {"browser": []}
    listen = addresses.listen

    def listen_on_loopback(host, port):
        seen.setdefault("host", host)
        return listen("127.0.0.1", port)

    def run(site, listener):
        seen.update(config=site.config, port=listener.getsockname()[1])
        listener.close()
        site.store.close()

    monkeypatch.setattr(addresses, "listen", listen_on_loopback)
    monkeypatch.setattr(addresses, "local_network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr("stammtisch.web.server.run", run)
    monkeypatch.setattr("stammtisch.cli.serve._open_browser", seen["browser"].append)
    monkeypatch.setenv("STAMMTISCH_DATA", str(tmp_path))

    def start(*arguments):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return seen | {"output": result.output, "status": result.exit_code}

    return start


def test_the_bare_command_stays_on_loopback_and_opens_the_browser(started):
    seen = started()
    assert seen["host"] == "127.0.0.1" and not seen["config"].any_host
    assert seen["browser"] == [f"http://127.0.0.1:{seen['port']}"] and seen["browser"][0] in seen["output"]


def test_the_next_free_port_is_taken_unless_one_was_asked_for(started, monkeypatch):
    with addresses.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        assert started("serve")["port"] != port
        seen = started("serve", "--port", str(port))
    assert seen["status"] == 1 and f"port {port}" in seen["output"] and seen["browser"] == []


def test_share_listens_on_the_network_and_prints_a_qr_code(started):
    seen = started("--share")
    link = f"http://192.0.2.7:{seen['port']}"
    assert (seen["host"], seen["config"].any_host, seen["config"].public_url) == ("0.0.0.0", True, link)
    assert link in seen["output"] and "█" in seen["output"]


def test_a_host_sets_the_address_links_and_limits(started):
    arguments = "serve --url HTTPS://Cards.example/ --impressum https://example.org/i --limit tables=7"
    config = started(*arguments.split())["config"]
    assert (config.public_url, config.any_host) == ("https://cards.example", False)
    assert (config.impressum, config.limits.tables) == ("https://example.org/i", 7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("serve --limit size=3", "no limit 'size'"),
        ("serve --url cards.example", "write it like"),
        ("serve --privacy javascript:x", "must begin with"),
        ("--port 1234 serve", "after the command"),
        (f"serve --data {__file__}", "Cannot use the data folder"),
    ],
)
def test_bad_arguments_are_named(started, arguments, message):
    seen = started(*arguments.split(" ", 2))
    assert seen["status"] != 0 and message in seen["output"]


def test_a_second_server_on_the_folder_is_refused(started, tmp_path):
    with closing(Store(tmp_path)):
        seen = started("serve")
    assert seen["status"] == 1 and "Another Stammtisch server" in seen["output"]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "stammtisch", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "serve" in result.stdout
    assert [name for name in ("numba", "numpy", "fastapi", "pydantic") if f" {name}\n" in result.stderr] == []


def test_a_killed_server_goes_on_where_it_was_and_ctrl_c_stops_it_cleanly(tmp_path):
    async def play_kill_and_return():
        with ServerProcess(tmp_path) as server:
            players = await open_table(server, 2, game="gilten", options={"players": 2})
            for _ in range(4):
                player, message = await next_to_act(players)
                await player.send(**message)
            told = player.state["deal"]
            server.process.kill()
        with ServerProcess(tmp_path, stderr=subprocess.PIPE) as server:
            await player.connect(server.url)
            assert player.state["deal"] == told
            server.process.send_signal(signal.SIGINT)
            await player.closed()
            assert "Traceback" not in server.process.stderr.read() and server.process.wait() == 0

    asyncio.run(play_kill_and_return())
