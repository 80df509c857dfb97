import sys

import pytest
from typer.testing import CliRunner

from stammtisch import Gilten, load
from stammtisch.cli import app
from stammtisch.cli.own_table import pool_of
from tests.support.own_bots import own_folder  # noqa: F401
from tests.support.server import LiveServer, new_secret

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.fixture
def serve(tmp_path, monkeypatch):
    def start(*names):
        monkeypatch.setattr("tests.support.server.BotPool", lambda: pool_of(list(names)))
        return LiveServer(tmp_path / "data")

    return start


def first_move_of(server, level):
    game, secret = Gilten(players=2), new_secret()
    table = server.open_table(game, game.deal(seed=1, dealer=0), {0: secret}, level=level)
    return server.client(table, secret).until(lambda client: client.view["history"]).view["history"][0]


def test_the_flag_offers_just_the_bots_named(monkeypatch, tmp_path):
    pools = []
    monkeypatch.setattr("stammtisch.cli.serve._run", lambda *arguments, **_: pools.append(arguments[-1]))
    for command in "--bot mine:Dice --bot expert", "serve --bot mine:Dice --bot expert":
        CliRunner().invoke(app, command, catch_exceptions=False)
    assert [(pool.levels, pool.default_level) for pool in pools] == [
        (["mine:Dice", "expert"], "mine:Dice")
    ] * 2
    result = CliRunner().invoke(app, "serve --bot mine:Nobody", catch_exceptions=False)
    assert result.exit_code == 1 and "has no Nobody" in result.output


def test_a_bot_of_ones_own_moves_and_no_other_name_is_imported(serve, caplog):
    with serve("mine:Dice") as server:
        assert first_move_of(server, "mine:Dice")[0] == 1 and "failed" not in caplog.text
        wish = {"game": "gilten", "level": "club.bots:Dice"}
        assert server.request("POST", "/api/tables", new_secret(), json=wish).status_code >= 400
        assert first_move_of(server, "club.bots:Dice")[0] == 1  # as if stored by an earlier server
    assert "club.bots" not in sys.modules


def test_a_failing_bot_is_named_its_deal_is_saved_and_play_goes_on(serve, caplog, tmp_path):
    with serve("mine:Raises") as server:
        assert first_move_of(server, "mine:Raises")[0] == 1
    [file] = tmp_path.glob("failed-gilten-*.json")
    assert "mine:Raises on seat 1 raised KeyError" in caplog.text and file.name in caplog.text
    assert load(file).turn == 1
