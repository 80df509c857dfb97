import pytest

from stammtisch import locale


def follow(server, moves, path="gaigel/tricks", language="en"):
    return server.request(
        "POST", f"/api/lessons/{path}", json={"moves": moves}, headers={"Accept-Language": language}
    )


def test_right_answers_lead_to_the_next_step(server):
    step = follow(server, ["next", "LA"], language="de").json()["step"]
    assert step["title"] == "Spiel den Eichel-Siebener aus" and step["view"]["augen"] == [21, 0]
    assert [event["type"] for event in step["events"]] == ["played", "trick_won", "drew"]


def test_a_wrong_answer_is_explained_and_the_right_one_pointed_at(server):
    objection = locale.text("illegal.not_in_hand", card="HA")
    assert follow(server, ["next", "HA"]).json() == {"objection": objection, "highlight": "LA"}


def test_nothing_follows_the_last_step(server):
    moves = ["next", "LA", "E7", "HO"]
    assert follow(server, moves).json()["step"]["finished"]
    assert follow(server, [*moves, "next"]).json()["highlight"] is None


@pytest.mark.parametrize(
    ("path", "moves", "status"),
    [
        ("skat/tricks", [], 404),
        ("gaigel/course", [], 404),
        ("gaigel/tricks", [1], 400),
        ("gaigel/aus", ["HA"] * 999, 413),
    ],
)
def test_bad_requests_are_refused(server, path, moves, status):
    assert follow(server, moves, path).status_code == status
