from contextlib import closing

import pytest
from typer.testing import CliRunner

from stammtisch.cli import app
from stammtisch.store.database import FILE_NAME
from stammtisch.store.store import Store
from tests.support.server import LiveServer, new_secret


def backup(target, folder):
    return CliRunner().invoke(app, ["backup", str(target), "--data", str(folder)], catch_exceptions=False)


def test_backup_works_while_a_server_runs(tmp_path):
    with LiveServer(tmp_path / "live") as server:
        table_id = server.create(new_secret(), game="gaigel")
        assert backup(tmp_path / FILE_NAME, server.folder).exit_code == 0
    with closing(Store(tmp_path)) as copy:
        assert copy.rooms.game_of("table", table_id) == "gaigel"


@pytest.mark.parametrize(
    ("target", "folder", "message"),
    [
        ("copy", "empty", "no database"),
        ("missing/copy", "live", "Cannot write"),
        ("live", "live", "is a folder"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why(tmp_path, target, folder, message):
    Store(tmp_path / "live").close()
    result = backup(tmp_path / target, tmp_path / folder)
    assert result.exit_code == 1 and message in result.output


def test_a_backup_replaces_an_older_one_but_no_other_file(tmp_path):
    Store(tmp_path / "live").close()
    assert [backup(tmp_path / "copy", tmp_path / "live").exit_code for _ in range(2)] == [0, 0]
    (tmp_path / "letter").write_text("Liebe Oma")
    result = backup(tmp_path / "letter", tmp_path / "live")
    assert result.exit_code == 1 and "is not a backup" in result.output
    assert (tmp_path / "letter").read_text() == "Liebe Oma"
