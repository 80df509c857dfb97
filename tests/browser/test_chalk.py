import pytest

from tests.browser.visitor import Visitor
from tests.support.server import LiveServer

NAMES = ["Anna und Uwe", "<b>Weiß</b> 👨‍👩‍👧", "W" * 24, "Hans-Jörg Häberle-Pfleiderer, " * 3, "Uwe"]
MARKS = {"|": (1, 0), ".": (1, 1), "V": (2, 0), "\\": (2, 1), ":": (2, 2)}

DRAW = """async ([sheet, names]) => {
  const { drawSheet } = await import("/static/js/slate/slate.js");
  document.querySelector("main").replaceChildren(drawSheet(sheet, names));
}"""

# Writing that leaves the board or runs into another name, and chalk that leaves the board.
MISFITS = """board => {
  const box = (element) => element.getBoundingClientRect();
  const inside = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const names = [...board.querySelectorAll(".slate-name")];
  return [
    ...[...board.querySelectorAll("text, .slate-stroke")].filter((part) => !inside(box(part), box(board))),
    ...names.filter((name) => names.some((other) => other !== name && meet(box(name), box(other)))),
  ].filter((part) => box(part).width).map((part) => part.outerHTML);
}"""


@pytest.fixture(scope="module")
def draw(browser, tmp_path_factory):
    """Draws a sheet on a page that all these tests share, and returns the picture."""
    with LiveServer(tmp_path_factory.mktemp("chalk")) as server:
        visitor = Visitor(browser, server.url, language="de").open("/")

        def draw(sheet, names=("Wir", "Ihr")):
            visitor.page.evaluate(DRAW, [sheet, list(names)])
            assert visitor.faults == []
            return visitor.find("svg.slate")

        yield draw
        visitor.context.close()


def slate(*lines, phase="deals", winner=None):
    marks = [[{"mark": MARKS[sign][0], "wiped": MARKS[sign][1]} for sign in line] for line in lines]
    return {"kind": "slate", "deals": 8, "played": 3, "phase": phase, "lines": marks, "winner": winner}


def columns(kind, target, rows, totals, winner=None, **more):
    return {"kind": kind, "target": target, "rows": rows, "totals": totals, "winner": winner, **more}


def count_by_side(board, selector):
    return [line.locator(selector).count() for line in board.locator(".slate-line").all()]


def test_a_gigackel_is_two_strokes_and_half_of_it_can_be_wiped(draw):
    board = draw(slate("|V\\.", "V:", phase="putzen"))
    assert count_by_side(board, ".slate-stroke") == [4, 2]
    assert count_by_side(board, ".slate-wiped") == [2, 2]
    assert (
        board.get_attribute("aria-label")
        == "Jetzt wird geputzt. Wir: 2 Striche, 1 Gigackel. Ihr: 1 Gigackel."
    )


def test_the_label_names_the_winner(draw):
    label = draw(slate("|", ":", phase="over", winner=1)).get_attribute("aria-label")
    assert label == "Die Partie ist aus. Wir: 1 Strich. Ihr: sauber. Die Partie geht an Ihr."


@pytest.mark.parametrize("sides", [2, 3, 4, 5])
@pytest.mark.parametrize("marks", [0, 12, 13, 99])
def test_every_mark_and_name_fits_on_the_slate(draw, sides, marks):
    board = draw(slate(*["V" * marks] * sides), NAMES[:sides])
    assert count_by_side(board, ".slate-stroke") == [2 * marks] * sides
    assert board.evaluate(MISFITS) == []


def test_names_stay_text(draw):
    board = draw(slate("", ""), ["<b>Weiß</b>", "$& {name}"])
    assert board.locator(".slate-name").all_text_contents() == ["<b>Weiß</b>", "$& {name}"]
    assert "<b>Weiß</b>: sauber. $& {name}: sauber." in board.get_attribute("aria-label")


def test_a_long_table_of_points_carries_its_early_rows_over(draw):
    row = [104, 0, 33, 21, 70]
    board = draw(columns("points", 9999, [row] * 97, [97 * points for points in row], winner=0), NAMES)
    written = board.locator("text").all_text_contents()
    assert written.count("104") == 8
    assert {f"({89 * 104})", str(97 * 104)} < set(written)
    assert board.evaluate(MISFITS) == []


def test_giltens_columns_show_the_running_score_and_who_is_gestrichen(draw):
    rows = [[points, 1] for points in range(1, 11)]
    board = draw(columns("columns", 11, rows, [10, 1], gestrichen=[True, False]))
    assert board.locator("text").all_text_contents()[1:12] == ["Wir", "(2)", *map(str, range(3, 11)), "10"]
    assert board.locator(".slate-gestrichen").count() == 1
    assert board.get_attribute("aria-label") == "Es geht bis 11. Wir: 10, gestrichen. Ihr: 1."
