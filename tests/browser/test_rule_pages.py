import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("path", "language", "size"),
    [("gaigel?out=auto&deals=5", "en", PHONE), ("gilten?showdown=staged", "de", DESKTOP)],
)
def test_a_tables_rule_page_is_illustrated_and_accessible(visit, path, language, size):
    visitor = visit(f"/rules/{path}", language=language, size=size)
    expect(visitor.find("svg.slate").first).to_be_visible()
    visitor.page.wait_for_function(
        "() => [...document.querySelectorAll('.rulebook use')].every((use) => use.getBBox().width > 0)"
    )
    assert visitor.accessibility_faults() == []
    visitor.resize(PHONE)
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
