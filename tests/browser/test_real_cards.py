"""Keeping score for real cards on a phone."""

import re

import pytest
from playwright.sync_api import expect

from stammtisch import locale
from tests.browser.visitor import DESKTOP, LANDSCAPE

# Options, each deal's loser and mark, the strokes and Gigackel after three deals, later winners, the match's.
SLATES = [
    ({}, "A1 B2 A1", ["||", "V"], "A B B", "B"),
    ({}, "B1 B1 B2", ["", "||V"], "", "A"),
    ({"putzen": "false"}, "A1 B2 B1", ["|", "V|"], "", "A"),
    ({"putzen": "false"}, "A1 B2 A1", ["||", "V"], "B", "B"),
    ({"gigackel": "repeat"}, "A2 A1 B2", ["|V", "|"], "A A A", "A"),
    ({}, "C1 C1 C1", ["", "", "|||"], "C C C B", "B"),
]
WAYS = {"1": "lost", "2": "no_trick"}
CHALKED = """lines => lines.map(line => [...line.querySelectorAll("g")]
    .map(mark => ["", "|", "V"][mark.querySelectorAll(".slate-stroke").length]).join(""))"""


def start(visitor, style, names="AB", **options):
    visitor.open("/slate").tap(f'input[name="style"][value="{style}"]')
    if len(names) > 2:
        visitor.tap(f'input[name="sides"][value="{len(names)}"]')
    for side, name in enumerate(names):
        visitor.find('input[name="side"]').nth(side).fill(name)
    for name, value in options.items():
        field = visitor.find(f'[name="{name}"]')
        field.fill(str(value)) if isinstance(value, int) else field.select_option(value)
    visitor.tap("#new-slate .primary")
    visitor.find("#desk h2").wait_for()
    return visitor


def written(visitor, deal):
    """Waits until the deal with this number is on the slate."""
    expect(visitor.find(".last-entry")).to_contain_text(f" {deal} – ")


def lose(visitor, side, way):
    visitor.tap(f'.sides [data-side="{"ABC".index(side)}"]')
    visitor.tap(f'[data-way="{way}"]')


def chalked(visitor):
    return visitor.find(".slate-line").evaluate_all(CHALKED)


def expect_spoken(visitor, text):
    expect(visitor.find(".chalkboard svg")).to_have_attribute("aria-label", re.compile(re.escape(text)))


def enter_augen(visitor, augen, ending=None):
    if ending:
        visitor.tap("#desk summary")
        visitor.find('select[name="way"]').nth(ending[0]).select_option(ending[1])
    for side, count in enumerate(augen):
        visitor.find('input[name="points"]').nth(side).fill(str(count))
    visitor.act("enter")


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_slates_with_strokes_gigackel_and_putzen(visit, language):
    visitor = visit(language=language)
    for options, deals, lines, later, winner in SLATES:
        start(visitor, "slate", "ABC"[: len(lines)], deals=3, **options)
        for number, (side, mark) in enumerate(deals.split(), start=1):
            lose(visitor, side, WAYS[mark])
            written(visitor, number)
        assert chalked(visitor) == lines
        for number, side in enumerate(later.split(), start=4):
            expect(visitor.find(".sides button").first).to_contain_text(visitor.text("slate.has_won"))
            visitor.tap(f'.sides [data-side="{"ABC".index(side)}"]')
            written(visitor, number)
        expect(visitor.find("#desk h2")).to_have_text(visitor.text("chalk.say.winner", name=winner))
        assert not visitor.layout_faults()


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_points_and_giltens_columns(visit, language):
    visitor = start(visit(language=language), "points")
    deals = [((104, 60), None), ((96, 70), (0, "untergaigelt")), ((48, 22), (1, "sevens"))]
    for number, (augen, ending) in enumerate(deals, start=1):
        enter_augen(visitor, augen, ending)
        written(visitor, number)
    expect_spoken(visitor, "A: 152. B: 231.")
    assert not visitor.layout_faults()

    start(visitor, "columns")
    visitor.find('.stepper [data-step="more"]').last.dblclick()
    visitor.find('input[name="points"]').first.fill("10")
    visitor.act("enter")
    expect_spoken(visitor, "A: 10, gestrichen. B: 2.")
    assert not visitor.layout_faults()
    visitor.tap("#desk summary")
    visitor.tap('.sides [data-side="1"]')
    expect_spoken(visitor, visitor.text("chalk.say.winner", name="B"))


def test_renaming_keeps_what_is_typed(visit):
    visitor = start(visit(), "points")
    visitor.find('input[name="points"]').first.fill("96")
    visitor.find('input[name="points"]').last.fill("70")
    visitor.tap("#desk summary")
    visitor.find('select[name="way"]').first.select_option("untergaigelt")
    visitor.act("rename")
    visitor.find('input[name="side"]').last.fill("Uwe")
    visitor.tap(".rename .primary")
    expect(visitor.find("#desk")).to_contain_text("Uwe")
    expect(visitor.find('select[name="way"]').first).to_be_visible()
    visitor.act("enter")
    expect_spoken(visitor, "A: 0. Uwe: 70.")
    expect(visitor.find('input[name="points"]').first).to_have_value("")


def test_a_follower_sees_entries_undo_and_deletion(visit, server):
    owner = visit()
    owner.tap('a[href="/slate"]')
    start(owner, "slate", ["Hans-Jörg", "<b>Weiß"], deals=2)
    owner.act("share")
    follower = visit(owner.find('input[name="link"]').input_value().removeprefix(server.url), language="de")
    owner.page.keyboard.press("Escape")
    expect(follower.find("#desk")).to_contain_text(follower.text("slate.following"))
    assert follower.find("#desk button").count() == 1

    lose(owner, "A", "no_trick")
    written(owner, 1)
    lose(owner, "B", "untergaigelt")
    written(owner, 2)
    owner.find('.sides [data-side="0"]').dblclick(delay=60)
    written(follower, 3)
    owner.page.reload()
    written(owner, 3)
    assert chalked(owner) == chalked(follower) == ["|", "V"]

    owner.act("undo")
    owner.act("confirm")
    written(follower, 2)
    expect(follower.find(".last-entry")).to_contain_text("<b>Weiß")
    owner.act("rename")
    owner.find('input[name="side"]').last.fill("Uwe")
    owner.tap(".rename .primary")
    expect_spoken(follower, "Uwe: 1 Gigackel")
    owner.act("delete")
    owner.act("confirm")
    expect(follower.find("#desk")).to_contain_text(follower.text("slate.deleted"))


def test_the_slates_pages_are_accessible(visit):
    visitor = visit(language="de")
    for style in ("columns", "points", "slate"):
        start(visitor, style, "AB" if style == "columns" else "ABC")
        assert not visitor.accessibility_faults()
    for size in (LANDSCAPE, DESKTOP):
        visitor.resize(size)
        assert not visitor.layout_faults()
    visitor.tap('.sides [data-side="0"]')
    visitor.tap(".how summary")
    visitor.find('select[name="way"]').last.select_option("lost")
    assert not visitor.accessibility_faults()
    visitor.tap('[data-way="no_trick"]')
    expect(visitor.page.get_by_text(visitor.text("slate.error.no_stroke_then"))).to_be_visible()
    visitor.find('select[name="way"]').last.select_option("dissle_failed")
    visitor.tap('[data-way="no_trick"]')
    written(visitor, 1)
    assert chalked(visitor) == ["V", "", "|"]
    visitor.open("/slate")
    expect(visitor.find("#my-slates a")).to_have_count(3)
    assert not visitor.accessibility_faults() + visitor.layout_faults()


@pytest.mark.parametrize("lost", ["message", "answer"])
def test_an_entry_that_meets_a_lost_connection_is_written_once(visit, lost):
    owner = start(visit(), "slate")
    owner.wire("lose", "enter", lost)
    lose(owner, "A", "lost")
    written(owner, 1)
    lose(owner, "B", "lost")
    written(owner, 2)
    assert chalked(owner) == ["|", "|"]
    assert owner.find(".toast").count() == 0


def test_deleted_names_leave_a_followers_slate(visit, server):
    owner = start(visit(), "slate", ["Hildegard", "Otto"])
    lose(owner, "A", "lost")
    follower = visit(owner.page.url.removeprefix(server.url))
    written(follower, 1)
    owner.open("/me").act("forget")
    owner.confirm()
    expect(follower.find("body")).not_to_contain_text("Hildegard")
    assert "Hildegard" not in follower.page.content()
