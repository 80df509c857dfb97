import pytest

import stammtisch
from tests.support.finished import as_played, miscalled, wait_for_coach
from tests.support.server import LiveServer, new_secret

POSITION = {"game": "gaigel", "trump": "L", "hand": ["HO", "ST", "SK", "EA", "EK"], "trick": ["HK"]}


def test_moves_are_compared_and_tried_at_any_position_of_a_replay(server):
    wait_for_coach(server)
    deal = miscalled()
    path = f"/api/replays/{as_played(server, deal.game.match_from(deal)).table['match_id']}/1"
    step = len(deal.steps) - 1

    def ask(route, *tried, **more):
        body = {"seat": 0, "step": step, "tried": [{"seat": seat, "move": move} for seat, move in tried]}
        return server.request("POST", f"{path}/{route}", json=body | more).json()

    analysis = ask("analysis")
    assert [one["move"] for one in analysis["choices"]] == [
        one.move for one in stammtisch.analyse(deal.at(step).view(0))
    ]
    assert analysis["open"]["aus"] == 0 < analysis["open"]["HA"]
    assert ask("variation", (0, "HA"))["frame"]["view"]["trick"] == [{"seat": 0, "card": "HA"}]
    assert ask("analysis", (0, "HA"))["seat"] == 1
    assert ask("variation", (0, "aus"))["account"]["ending"][0]["key"] == "gaigel.account.untergaigelt"
    refusals = (
        ask("variation", (0, "LA")),
        ask("analysis", (0, "aus")),
        ask("analysis", step=99),
        ask("analysis", mover=2),
    )
    codes = ["illegal.not_in_hand", "error.no_such_position", "error.no_such_position", "error.no_such_seat"]
    assert [refusal["code"] for refusal in refusals] == codes


def test_an_entered_position_is_played_out_at_a_table_that_does_not_count(server):
    secret = new_secret()
    opened = server.request("POST", "/api/positions/table", secret, json={"position": POSITION})
    client = server.client(opened.json()["id"], secret)
    assert sorted(client.view["hand"]) == sorted(POSITION["hand"]) and client.table["practice"]
    assert [played["card"] for played in client.view["trick"]] == ["HK"] and client.view["turn"] == 0


@pytest.mark.parametrize("route", ["analysis", "table"])
def test_an_impossible_position_is_refused_in_the_players_language(server, route):
    position = POSITION | {"gone": ["EA", "EA"]}
    german = {"accept-language": "de"}
    answer = server.request("POST", f"/api/positions/{route}", json={"position": position}, headers=german)
    assert answer.status_code == 400
    assert answer.json()["message"] == "Eichel-Ass kommt 3-mal vor, ist aber nur 2-mal im Spiel."


def test_entered_positions_are_limited(tmp_path):
    with LiveServer(tmp_path, limits={"positions_per_client": 1}) as server:
        asked = [server.request("POST", "/api/positions/analysis", json={"position": {}}) for _ in range(2)]
        assert [answer.json()["code"] for answer in asked] == [
            "position.bad_rules",
            "error.too_many_positions",
        ]
