"""A newcomer with a small phone finishes every lesson, and sits down at a first game."""

import pytest
from playwright.sync_api import expect

from stammtisch import locale
from stammtisch.coach.lessons import NEXT, Attempt, course_of
from stammtisch.games import GAMES
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE


def tap(visitor, move):
    target = visitor.wait_for_any(f'dialog[open] [data-action="{move}"]', f'[data-move="{move}"]')
    visitor.find(target).first.click(force=True)  # a barred move is marked as disabled, yet explains itself
    if visitor.find("dialog.confirm[open]").count():
        visitor.act("confirm")


def reach(visitor, attempt):
    """Waits for the attempt's step to be on the page."""
    step = attempt.to_dict(visitor.language)
    visitor.settle()
    expect(visitor.find(".prompt")).to_have_text(f"{step['title']} {step['text']}")
    assert visitor.hand == step["view"]["hand"]


def finish_lesson(visitor, attempt, look):
    """Makes the lesson's first foreseen mistake, then every right move. Calls `look` at each step."""
    erred = False
    while True:
        reach(visitor, attempt)
        look()
        if attempt.finished:
            return
        if attempt.step.wrong and not erred:
            erred, mistake = True, attempt.step.wrong[0].moves[0]
            tap(visitor, mistake)
            expect(visitor.find(".prompt")).to_contain_text(attempt.objection(mistake, visitor.language))
            expect(visitor.find(".suggested").first).to_be_visible()
            look()
        tap(visitor, attempt.right_moves[0])
        attempt.advance(attempt.right_moves[0])


@pytest.mark.parametrize("language", locale.LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_leads_on_to_a_first_game(visit, game, language):
    visitor, course, faults = visit(language=language), course_of(game), []
    visitor.tap(f'a[href="/learn/{game}"]')
    visitor.tap("#carry-on")
    for name, lesson in course.lessons.items():
        visitor.page.wait_for_url(f"**/learn/{game}/{name}")
        finish_lesson(visitor, Attempt(course, lesson), lambda: faults.extend(visitor.layout_faults()))
        assert not faults, name
        tap(visitor, NEXT)
    assert visitor.table_id
    visitor.open(f"/learn/{game}")
    expect(visitor.find(".lessons [data-done]")).to_have_count(len(course.lessons))


def test_lessons_are_accessible_and_fit_other_screens(visit):
    visitor = visit("/learn/gilten", language="de")
    assert not visitor.accessibility_faults() + visitor.layout_faults()
    visitor.open("/learn/gilten/spiel").find("dialog[open]").wait_for()
    assert not visitor.accessibility_faults()
    visitor.page.keyboard.press("Enter")
    tap(visitor, "SO")
    expect(visitor.find(".prompt[data-notice]")).to_be_visible()
    assert not visitor.accessibility_faults()
    for size in (LANDSCAPE, DESKTOP, PHONE):
        visitor.resize(size)
        assert not visitor.layout_faults()
