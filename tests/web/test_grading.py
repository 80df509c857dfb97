"""Deals are graded in idle time, and clear mistakes come back as puzzles."""

import pytest

from stammtisch import Gilten
from stammtisch.web import grader
from stammtisch.web.routes import puzzles
from tests.support.finished import as_played, match_of, strong_hand, wait_for_coach
from tests.support.server import LiveServer, new_secret, wait_until


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        wait_for_coach(server)
        yield server


def strength_of(server, secret):
    return server.request("GET", "/api/record", secret).json()["games"][0]["strength"]


def missed_aus():
    deal = strong_hand()
    for move in "HA", "SA", "HT", "ST", "HO", "LT":
        deal.play(move)
    return deal.game.match_from(deal)


def test_an_idle_server_grades_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(grader, "IDLE_SHARE", 10)  # the test's own work counts as the server's
    monkeypatch.setattr(grader, "REST_SECONDS", 0.01)
    with LiveServer(tmp_path, grades_when_idle=True) as server:
        secret = as_played(server, match_of(Gilten(players=2), deals=2)).secret
        wait_until(lambda: strength_of(server, secret)["deals"] == 2)
        [latest] = server.request("GET", "/api/record", secret).json()["games"][0]["latest"]
        assert latest["unreviewed"] == [] and latest["decisions"] == strength_of(server, secret)["decisions"]


def test_a_hinted_move_does_not_count_also_after_a_restart(server):
    decisions = []
    for asks in False, True:
        deal = strong_hand()
        secret, other = new_secret(), new_secret()
        table = {"match": deal.game.match_from(deal), "settings": {"hints": True}}
        table_id = server.open_table(deal.game, people={0: secret, 1: other}, **table)
        if asks:
            server.client(table_id, secret).send(type="hint")
            server.restart()
        server.client(table_id, secret).move("aus")
        while server.run(server.site.grader.grade_one()):
            pass
        found = strength_of(server, secret)
        decisions.append(found["decisions"])
        assert ("aus" in found["costs"]) != asks and found["band"] is None
    assert decisions[0] == decisions[1] + 1


def test_a_clear_mistake_returns_until_it_is_solved_and_only_to_its_maker(server, monkeypatch):
    secret = as_played(server, missed_aus()).secret
    assert server.request("GET", "/api/puzzles/mine", secret).status_code == 404
    assert server.run(server.site.grader.grade_one()) and not server.run(server.site.grader.grade_one())
    puzzle = server.request("GET", "/api/puzzles/mine", secret).json()
    assert puzzle["view"]["augen"][0] >= 101

    def answer(move, secret=secret):
        return server.request(
            "POST", "/api/puzzles/mine", secret, json={"id": puzzle["id"], "move": move}
        ).json()

    def counts():
        return server.request("GET", "/api/daily", secret).json()["mistakes"]

    assert answer("aus", new_secret())["code"] == "error.no_such_puzzle"
    assert not answer("HO")["right"] and counts() == {"due": 0, "unsolved": 1}
    monkeypatch.setattr(puzzles, "RETURNS_AFTER", 0)
    assert not answer("HO")["right"] and counts() == {"due": 1, "unsolved": 1}
    assert server.request("GET", "/api/me/export", secret).json()["mistakes"][0]["solution"] == "aus"
    assert answer("aus")["right"] and counts() == {"due": 0, "unsolved": 0}
