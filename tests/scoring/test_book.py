import gzip
import json
import random
from pathlib import Path

import pytest

from stammtisch.games import GAMES
from stammtisch.games.gaigel.state import REASONS
from stammtisch.scoring import BadEntry, Entry, ScoreBook, gaigel
from stammtisch.scoring.book import MOST_ENTRIES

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


def ways_of(result, declared):
    """What people who watched the deal would tap."""
    if result.reason == "sevens":
        return tuple("sevens" if side == result.winner else None for side in range(len(result.marks)))
    if result.reason in ("out", "count"):
        return tuple(
            (None, "dissle_failed" if declared else "lost", "no_trick")[mark] for mark in result.marks
        )
    return tuple(result.reason if mark else None for mark in result.marks)


def test_an_entry_draws_what_the_online_table_draws():
    reasons = set()
    for line in gzip.decompress(RECORDED_DEALS.read_bytes()).splitlines():
        case = json.loads(line)
        sides = len(case["result"]["marks"])
        game = GAMES["gaigel"](players=sides)
        online, result = game.sheet(), game.read_result(case["result"])
        online.add(result)
        declared = any(step["move"] in ("open:dissle", "siebener") for step in case["steps"])
        assert sheet(written(book(sides=sides), ways_of(result, declared))) == online.to_dict()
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
        (book(scoring="points"), [(400, 400)], "too_many_augen"),
        (book(sides=3), [("lost", "no_trick", None)], "no_stroke_then"),
        (book(sides=3), [("lost", "dissle_failed", None)], "no_stroke_then"),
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


def reopened(book):
    return ScoreBook.model_validate_json(book.model_dump_json())


def test_a_stored_entry_that_is_now_refused_stays_as_it_was_written():
    stroke_beside_gigackel = {"ways": ["lost", "no_trick", None], "points": [0, 0, 0]}
    stored = ScoreBook.model_validate(book(sides=3).model_dump() | {"matches": [[stroke_beside_gigackel]]})
    assert [len(line) for line in sheet(written(stored, (None, None, "lost")))["lines"]] == [1, 1, 1]
    too_many = {"ways": [None, None], "points": [400, 400]}
    stored = ScoreBook.model_validate(book(scoring="points").model_dump() | {"matches": [[too_many]]})
    assert sheet(stored)["totals"] == [400, 400]


def test_a_change_scores_no_earlier_entry_again(monkeypatch):
    long = written(written(book(deals=1), ("lost", None)).wiped(), ("lost", None)).wiped()
    scored, result_of = [], gaigel.result_of
    monkeypatch.setattr(gaigel, "result_of", lambda *given: scored.append(given[2]) or result_of(*given))
    written(long, (None, "no_trick")).wiped().renamed(["X", "Y"]).undone().undone().undone().to_dict()
    assert [entry.ways for entry in scored] == [[None, "no_trick"]]


@pytest.mark.parametrize(
    "start",
    [
        book(deals=4),
        book(deals=3, sides=3, gigackel="repeat"),
        book(deals=3, sides=3, putzen=False),
        book(scoring="points", target=101),
        book("gilten"),
    ],
)
def test_after_any_changes_a_book_shows_what_its_entries_give_and_earlier_books_are_untouched(start):
    lots, books = random.Random(1), [(start, start.to_dict())]
    for _ in range(300):
        now, shown = books[-1]
        question, sides = shown["question"], range(len(now.names))
        if now.matches != [[]] and lots.random() < 0.3:
            now = now.undone()
        elif question is None:
            now = now.wiped()
        else:
            answer = lots.randint(1, 4) if "most" in question else lots.choice(question["ways"])
            answer *= 15 if question["ask"] == "augen" else 1
            chosen = lots.choice(sides)
            now = written(now, [answer if side == chosen else None for side in sides])
        assert now.to_dict() == reopened(now).to_dict()
        books.append((now, now.to_dict()))
    assert all(earlier.to_dict() == shown for earlier, shown in books)
    assert len(now.matches) > 3
