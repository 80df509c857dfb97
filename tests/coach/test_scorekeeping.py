import gzip
import json
from pathlib import Path

import pytest

from stammtisch.coach.scorekeeping import BadEntry, Entry, ScoreBook
from stammtisch.coach.scorekeeping.book import MOST_ENTRIES
from stammtisch.games import GAMES
from stammtisch.games.gaigel.state import REASONS

RECORDED_DEALS = Path(__file__).parents[1] / "games" / "cases" / "gaigel.jsonl.gz"


def book(game="gaigel", sides=2, **options):
    return ScoreBook(game_name=game, options={"players": sides, **options}, names=list("ABCDE"[:sides]))


def written(book, *deals):
    """Each deal is a tuple by side, of ways or of points."""
    for deal in deals:
        ways = [way if isinstance(way, str) else None for way in deal]
        points = [points if isinstance(points, int) else 0 for points in deal]
        book = book.entered(Entry(ways=ways, points=points))
    return book


def sheet(book):
    return book.to_dict()["sheet"]


def ways_of(result):
    """What people who watched the deal would tap."""
    if result.reason == "sevens":
        return tuple("sevens" if side == result.winner else None for side in range(len(result.marks)))
    if result.reason in ("out", "count"):
        return tuple((None, "lost", "no_trick")[mark] for mark in result.marks)
    return tuple(result.reason if mark else None for mark in result.marks)


def test_an_entry_draws_what_the_online_table_draws():
    reasons = set()
    for line in gzip.decompress(RECORDED_DEALS.read_bytes()).splitlines():
        case = json.loads(line)
        sides = len(case["result"]["marks"])
        game = GAMES["gaigel"](players=sides)
        online, result = game.sheet(), game.read_result(case["result"])
        online.add(result)
        assert sheet(written(book(sides=sides), ways_of(result))) == online.to_dict()
        reasons.add(result.reason)
    assert reasons == set(REASONS)


def test_the_offered_marks_follow_the_house_rule():
    assert book().to_dict()["question"]["marks"][0]["no_trick"] == 2
    marks = written(book(gigackel="repeat"), ("lost", None)).to_dict()["question"]["marks"]
    assert set(marks[0].values()) == {2} and set(marks[1].values()) == {1}


def test_under_points_a_failed_declarer_adds_nothing():
    declarer = Entry(ways=["dissle_failed", None, None], points=[30, 104, 12])
    assert sheet(book(sides=3, scoring="points").entered(declarer))["totals"] == [0, 104, 12]


def test_gilten_is_gestrichen_and_won_by_spiel_aus():
    close = written(book("gilten"), (4, 1), (6, 2))
    assert sheet(close)["gestrichen"] == [True, False]
    over = sheet(written(close, (None, "spiel_aus")))
    assert (over["totals"], over["winner"]) == ([10, 11], 1)


def test_undo_goes_back_through_a_rematch():
    over = written(book(deals=1), ("lost", None))
    again = written(over.wiped(), (None, "no_trick"))
    assert again.to_dict()["wins"] == [1, 1]
    assert sheet(again.undone().undone()) == sheet(over)
    assert sheet(over.undone()) == sheet(book(deals=1))


@pytest.mark.parametrize(
    ("start", "deals", "code"),
    [
        (book(), [("lost", "lost")], "contradiction"),
        (book(), [("sevens", "won")], "contradiction"),
        (book(sides=3), [("untergaigelt", "uebergaigelt", None)], "contradiction"),
        (book(), [("won", None)], "loser_needed"),
        (book(), [("lost",)], "one_for_each_side"),
        (book(), [("spiel_aus", None)], "no_such_way"),
        (book(deals=2), [("lost", None), (None, "lost"), ("lost", None)], "winner_needed"),
        (book(deals=1), [("lost", None), ("lost", None)], "over"),
        (book(scoring="points"), [(0, 0)], "empty"),
        (book(scoring="points"), [(451, 0)], "too_many_augen"),
        (book("gilten"), [(9, 9), (2, 2)], "past_the_target"),
        (book("gilten"), [(10**30, 0)], "past_the_target"),
    ],
)
def test_what_no_deal_can_give_is_refused(start, deals, code):
    with pytest.raises(BadEntry) as refusal:
        written(start, *deals)
    assert refusal.value.code == code


def test_a_slate_has_a_limit():
    entries = [Entry(ways=[None, None], points=[1, 1])] * MOST_ENTRIES
    full = book(scoring="points").model_copy(update={"matches": [entries]})
    with pytest.raises(BadEntry, match=str(MOST_ENTRIES)):
        written(full, (2, 1))
