"""The day's deals and puzzle: the same for all, once each, and hidden from those who have yet to play."""

import json

import pytest

from stammtisch import bot, loads
from stammtisch.core.view import View
from stammtisch.web.app import ROUTERS
from tests.support.client import Refused
from tests.support.finished import wait_for_coach
from tests.support.server import LiveServer, new_secret


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        server.site.calendar.today = lambda: "2030-05-01"
        yield server


def begin(server, secret, game="gaigel", number=1):
    return server.client(
        server.request("POST", f"/api/daily/{game}/{number}", secret, json={}).json()["id"], secret
    )


def finish(client, level="expert"):
    """As a bot that reads the wire would, but blind to signs, which may or may not have arrived."""
    player = bot(level, 1)
    while client.sync().phase == "play":
        if client.state["deal"]["may_hand_over"]:
            client.send(type="hand_over")
        elif client.view["turn"] == client.seat:
            client.refusal(
                type="move", move=player.choose(View.from_dict(client.view | {"signs": []})), at=client.at
            )
        else:
            client.receive()
    return client


def overview(server, secret, game="gaigel"):
    return next(
        one for one in server.request("GET", "/api/daily", secret).json()["games"] if one["game"] == game
    )


@pytest.mark.parametrize("game", ["gaigel", "gilten"])
def test_everyone_meets_the_same_cards_and_bots_once_also_across_a_restart(server, game):
    anna, uwe = new_secret(), new_secret()
    first = finish(begin(server, anna, game))
    table_id = begin(server, uwe, game).table["id"]
    server.restart()
    server.site.calendar.today = lambda: "2030-05-01"
    second = finish(begin(server, uwe, game))
    same = "history" if game == "gaigel" else "hands"  # Gilten's bots and the player race to bet
    assert second.table["id"] == table_id and second.view[same] == first.view[same]
    assert begin(server, anna, game).phase == "over"
    played, *open_ones = overview(server, anna, game)["deals"]
    assert played["others"] == 1 and played["mean"] == played["points"] and isinstance(played["master"], int)
    assert open_ones == [{"number": number, "begun": False, "points": None} for number in (2, 3)]
    assert server.request("GET", "/api/tables", anna).json()["tables"] == []

    server.site.calendar.today = lambda: "2030-05-02"
    assert overview(server, anna, game)["deals"][0]["points"] is None
    assert (
        begin(server, anna, game).view["hand"]
        != loads(server.request("GET", f"/api/replays/{first.table['match_id']}/1/record", anna).text)
        .at(0)
        .view(0)
        .hand
    )


def test_no_route_shows_the_cards_to_someone_who_has_not_finished_them(server):
    anna, begun, stranger = new_secret(), new_secret(), new_secret()
    table = finish(begin(server, anna)).table
    begin(server, begun)
    finish(begin(server, begun, number=2))
    deal, wish = f"/api/replays/{table['match_id']}/1", {"seat": 0, "step": 0}
    requests = [
        *(("GET", deal + end, None) for end in ("", "/review", "/link", "/record")),
        *(("POST", deal + end, wish) for end in ("/retry", "/analysis", "/variation")),
        ("GET", f"/api/replays/{table['match_id']}/record", None),
    ]
    paths = [route.path for router in ROUTERS for route in router.routes]
    assert len(requests) == sum(path.startswith("/api/replays/") for path in paths)
    for secret in begun, stranger, None:
        for method, path, body in requests:
            assert server.request(method, path, secret, json=body).json()["code"] == "error.not_played_yet"
        with pytest.raises(Refused, match="not_yours"):
            server.client(table["id"], secret)
    finish(begin(server, begun))
    assert server.request("GET", deal, begun).json()["names"] == [None] * 4
    for method, path, body in requests[3:5] + requests[-1:]:
        assert server.request(method, path, anna, json=body).json()["code"] == "error.not_today"


def test_a_daily_deal_has_no_hints_no_other_bots_and_no_second_try(server):
    client = begin(server, new_secret())
    wishes = [{"type": name} for name in ("hint", "resign", "leave", "ready", "reopen", "start")]
    wishes += [{"type": "bot", "seat": 1, "level": "random"}, {"type": "stand_in", "seat": 0}]
    assert {client.refusal(**wish) for wish in wishes} == {"error.not_in_daily"}
    assert not client.table["hints"] and finish(client).refusal(type="ready") == "error.not_in_daily"


def test_all_three_give_a_place_that_follows_a_player_to_another_device_and_goes_with_them(server):
    anna, uwe, tablet = new_secret(), new_secret(), new_secret()
    for secret, level in (anna, "expert"), (uwe, "random"):
        for number in 1, 2, 3:
            assert overview(server, secret)["rank"] is None
            finish(begin(server, secret, number=number), level)
    totals = [sum(deal["points"] for deal in overview(server, one)["deals"]) for one in (anna, uwe)]
    assert overview(server, uwe)["rank"] == {"place": 1 + (totals[0] > totals[1]), "of": 2}
    code = server.request("POST", "/api/me/link", anna).json()["code"]
    server.request("POST", "/api/me/join", tablet, json={"code": code})
    assert overview(server, tablet) == overview(server, anna)
    assert len(json.loads(server.request("GET", "/api/me/export", tablet).text)["daily"]) == 3
    server.request("DELETE", "/api/me", anna)
    assert overview(server, uwe)["rank"] == {"place": 1, "of": 1}


def test_the_puzzle_keeps_its_solution_until_it_is_answered_and_the_first_answer_counts(server):
    wait_for_coach(server)
    anna, uwe = new_secret(), new_secret()
    puzzle = server.request("GET", "/api/puzzles/gaigel").json()
    assert puzzle.keys() == {"id", "view", "guide", "events"}

    def answer(secret, move):
        return server.request(
            "POST", "/api/puzzles/gaigel", secret, json={"id": puzzle["id"], "move": move}
        ).json()

    solution = answer(new_secret(), puzzle["view"]["legal"][0])["solution"]
    wrong = next(move for move in puzzle["view"]["legal"] if move != solution)
    assert answer(anna, "aus")["code"].startswith("illegal.") and overview(server, anna)["solved"] is None
    assert [answer(anna, move)["right"] for move in (wrong, solution)] == [False, True]
    assert answer(uwe, solution.lower())["analysis"]["choices"][0]["move"] == solution
    assert [overview(server, secret)["solved"] for secret in (anna, uwe)] == [False, True]
    tomorrow = server.request(
        "POST", "/api/puzzles/gaigel", anna, json={"id": "2030-05-02", "move": solution}
    )
    assert tomorrow.json()["code"] == "error.no_such_puzzle"
