import pytest

from stammtisch import Gaigel, Gilten


def lost_by(game, loser, mark):
    marks = [mark * (side == loser) for side in range(game.sides)]
    return game.read_result({"winner": int(loser == 0), "marks": marks})


@pytest.mark.parametrize(
    ("options", "deals", "lines", "putzen", "winner"),
    [
        ({}, "A1 B2 A1", ["||", "V"], "ABB", "B"),
        ({}, "B1 B1 B2", ["", "||V"], "", "A"),
        ({"putzen": False}, "A1 B2 B1", ["|", "V|"], "", "A"),
        ({"putzen": False}, "A1 B2 A1", ["||", "V"], "B", "B"),
        ({"putzen": False, "players": 3}, "A1 B1 C2", ["|", "|", "V"], "CCCA", "A"),
        ({"gigackel": "repeat"}, "A2 A1 B2", ["|V", "|"], "AAA", "A"),
        ({"players": 3}, "C1 C1 C1", ["", "", "|||"], "CCCB", "B"),
    ],
)
def test_recorded_slates(options, deals, lines, putzen, winner):
    game = Gaigel(deals=3, **options)
    sheet = game.sheet()
    for loser, mark in deals.split():
        sheet.add(lost_by(game, "ABC".index(loser), int(mark)))
    assert [sheet.line(side) for side in range(game.sides)] == lines
    for side in map("ABC".index, putzen):
        assert sheet.winner is None
        marks = [int(other != side) for other in range(game.sides)]
        sheet.add(game.read_result({"winner": side, "marks": marks}))
    assert sheet.winner == "ABC".index(winner)
    with pytest.raises(ValueError, match="over"):
        sheet.add(lost_by(game, 0, 1))


def test_recorded_points():
    game = Gaigel(scoring="points")
    sheet = game.sheet()
    sheet.add(game.read_result({"reason": "out", "winner": 0, "augen": [104, 60], "marks": [0, 1]}))
    sheet.add(game.read_result({"reason": "untergaigelt", "winner": 1, "augen": [96, 70], "marks": [2, 0]}))
    sheet.add(game.read_result({"reason": "sevens", "winner": 1, "augen": [48, 22], "marks": [1, 0]}))
    assert (sheet.totals, sheet.winner) == ([152, 231], None)


def test_a_shared_lead_plays_on_and_a_losing_declarer_adds_nothing():
    game = Gaigel(scoring="points", target=101)
    sheet = game.sheet()
    sheet.add(game.read_result({"winner": 0, "augen": [110, 110], "marks": [0, 1]}))
    assert sheet.winner is None
    sheet.add(game.read_result({"winner": 1, "augen": [40, 101], "marks": [1, 0], "declarer": 0}))
    assert (sheet.totals, sheet.winner) == ([110, 211], 1)


def test_giltens_columns_mark_who_is_gestrichen_and_refuse_a_falling_score():
    game = Gilten()
    sheet = game.sheet()
    sheet.add(game.read_result({"score": [10, 4]}))
    assert sheet.to_dict()["gestrichen"] == [True, False]
    with pytest.raises(ValueError, match="cannot fall"):
        sheet.add(game.read_result({"score": [3, 0]}))
    sheet.add(game.read_result({"score": [10, 12]}))
    assert (sheet.winner, len(sheet.results)) == (1, 2)
