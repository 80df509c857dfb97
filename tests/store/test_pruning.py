import time

import pytest

from stammtisch import Gaigel, Gilten, dumps
from stammtisch.store.pruning import DAY
from stammtisch.store.rooms import LISTED
from tests.support.finished import as_played, match_of
from tests.support.server import LiveServer, new_secret


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path, limits={"record_megabytes": 1}) as own:
        yield own


def prune(server, days, in_use=()):
    server.restart()
    server.run(server.site.pruner.prune(time.time() + days * DAY, in_use, ()))


def exists(server, path):
    return server.request("GET", path).status_code == 200


def test_a_table_goes_once_nobody_can_find_it_but_never_its_finished_deals(server):
    secret, match = new_secret(), match_of(Gaigel(players=2), deals=1)
    crowded_out, *listed = (as_played(server, match, secret).table for _ in range(LISTED + 1))
    left = as_played(server, match)
    left.send(type="leave")
    unplayed, open_now = (server.create(new_secret(), game="gilten") for _ in range(2))
    gone = [crowded_out["id"], left.table["id"], unplayed]
    prune(server, 29)
    assert all(exists(server, f"/t/{table}") for table in gone)
    prune(server, 31, in_use=[open_now])
    assert not any(exists(server, f"/t/{table}") for table in gone)
    assert all(exists(server, f"/t/{table}") for table in (open_now, *(table["id"] for table in listed)))
    assert server.request("GET", "/api/record", secret).json()["games"][0]["deals"] == LISTED + 1
    prune(server, 10_000)
    assert all(
        exists(server, f"/replay/{table['match_id']}/1") for table in (crowded_out, left.table, *listed)
    )
    for emptied in ("rooms", "members", "entries", "chat", "players", "devices", "totals"):
        assert server.site.store.column(f"SELECT count(*) FROM {emptied}") == [0]


def test_a_player_stays_while_a_cookie_or_a_recovery_code_can_bring_them_back(server):
    empty, named, insured = (new_secret() for _ in range(3))
    server.request("POST", "/api/me/link", empty)
    for secret in (named, insured):
        server.request("POST", "/api/me", secret, json={"name": "Erna"})
    server.request("POST", "/api/me/recovery", insured)
    for days, kept in ((29, [1, 1, 1]), (399, [0, 1, 1]), (10_000, [0, 0, 1])):
        prune(server, days)
        devices = [
            server.request("GET", "/api/me", secret).json()["devices"] for secret in (empty, named, insured)
        ]
        assert list(map(len, devices)) == kept


def test_only_an_empty_slate_goes(server):
    secret, body = new_secret(), {"game": "gilten", "names": ["Wir", "Ihr"]}
    empty, used = (server.request("POST", "/api/slates", secret, json=body).json()["id"] for _ in range(2))
    server.client(f"slate/{used}", secret).send(
        type="enter", at=0, entry={"ways": [None] * 2, "points": [1, 2]}
    )
    prune(server, 399)
    assert not exists(server, f"/slate/{empty}") and exists(server, f"/slate/{used}")


def test_opened_files_go_when_nobody_looks_at_them_or_they_take_too_much_room(server):
    files = [dumps(match_of(Gilten(), deals=1, seed=seed)) for seed in range(3)]
    urls = [server.request("POST", "/api/replays", content=file).json()["url"] for file in files]
    server.run(server.site.store.writer.write(("UPDATE files SET size = 400000", ())))
    prune(server, 89)
    assert [exists(server, url) for url in urls] == [False, True, True]
    prune(server, 91)
    assert not any(exists(server, url) for url in urls)
