"""A restless finger plays whole matches, while cards fly and on a slow network."""

import random
import time

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from stammtisch import Gaigel, Gilten, loads
from tests.browser.visitor import MATCH_OVER

# Notes what each tap lands on, before the page sees it.
WATCH = """() => {
  window.taps = [];
  window.asked = 0;
  new MutationObserver((changes) => {
    asked += changes.filter(({ addedNodes }) => addedNodes[0]?.matches?.(".confirm")).length;
  }).observe(document.body, { childList: true });
  // A count-up may open under the finger, and its links would end the watch.
  addEventListener("click", (click) => click.target.closest("a") && click.preventDefault(), true);
  addEventListener("pointerdown", ({ target }) => {
    const button = target.closest("button[data-move]");
    const underWay = document.querySelector('[data-state="lifted"]');
    const offered = button?.matches(":not([aria-disabled])") && !(underWay && button.matches(".hand-card"));
    const busy = Boolean(document.querySelector(".table[data-busy]"));
    taps.push({ move: button?.dataset.move, offered, busy, asked, sent: wire.sent("move").length });
  }, { capture: true });
}"""
TARGETS = """() => [...document.querySelectorAll("dialog[open]").length
    ? document.querySelectorAll('dialog[open] :is([data-action=ready], .button-row button)')
    : document.querySelectorAll("button[data-move]")].map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const offered = !button.matches("[aria-disabled], [data-action=confirm]");
  return { x: x + Math.min(width / 2, 20), y: y + height / 2, offered, move: button.dataset.move ?? "" };
})"""
TAKEN = """({ move, asked, sent }) => window.asked > asked
  || wire.sent("move").slice(Math.max(sent - 2, 0)).some((message) => message.move === move)"""
# Another's move came first and changed what this one would mean.
OVERTAKEN = {"error.stale", "error.not_now", "error.already_done"}


@pytest.fixture
def pace():
    return 0.1


@pytest.mark.parametrize("game", [Gaigel(deals=2, putzen=False), Gilten(preset="fiss")], ids=repr)
def test_no_legal_tap_is_dropped_and_no_move_is_made_that_was_not_tapped(visit, server, game):
    visitor, lots = visit(motion=True), random.Random(1)
    server.request("POST", "/api/me", visitor.secret, json={"settings": {"speed": "fast"}})
    table_id = server.open_table(game, None, {0: visitor.secret}, "novice")
    page = visitor.open(f"/t/{table_id}").settle().page
    visitor.wire("slow", 120)
    page.evaluate(WATCH)
    meant, doubled, deadline = [], 0, time.monotonic() + 240
    while not visitor.find(MATCH_OVER).count():
        assert time.monotonic() < deadline
        page.wait_for_timeout(lots.randrange(150))
        targets = page.evaluate(TARGETS)
        weights = [
            0.3 if one["move"] in ("aus", "concede") else 3 if one["offered"] else 0.3 for one in targets
        ]
        if not targets:
            continue
        [target] = lots.choices(targets, weights)
        page.mouse.click(target["x"], target["y"])
        meant.append(tap := page.evaluate("taps.at(-1)"))
        if tap["offered"] and not tap["move"].startswith("table:"):
            if lots.random() < 0.4:
                page.evaluate("milliseconds => (window.nextTapAfter = milliseconds)", lots.randrange(50, 650))
                page.wait_for_timeout(lots.randrange(300))
                page.mouse.click(target["x"], target["y"])
                page.evaluate("window.nextTapAfter = undefined")  # unused if its button has just gone
                doubled += 1
            try:
                page.wait_for_function(TAKEN, arg=tap)
            except PlaywrightTimeout:
                pytest.fail(
                    f"dropped: {page.evaluate('taps.slice(-4)')} after {visitor.wire('sent', 'move')[-3:]}"
                )

    tapped = iter(tap["move"] for tap in meant)
    sent = [message["move"] for message in visitor.wire("sent", "move")]
    assert all(move in tapped for move in sent), "a move was sent that was not tapped"
    match_id = server.client(table_id, visitor.secret).table["match_id"]
    match = loads(server.request("GET", f"/api/replays/{match_id}/record").text)
    made = [step.move for deal in match.deals for step in deal.steps if step.seat == 0]
    refusals = [code for code in visitor.wire("refusals") if code.startswith("error.")]
    assert all(move in rest for rest in [iter(sent)] for move in made), "a move was made that was not sent"
    assert set(refusals) <= OVERTAKEN | {"error.double_tap"} and len(sent) - len(made) <= len(refusals)
    assert made and sum(tap["busy"] for tap in meant) > 3 and len(meant) > doubled
