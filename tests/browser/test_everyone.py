"""Every page and dialog is accessible, fits a phone and is translated; every event is spoken."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.page import first_visit
from stammtisch import Gaigel, Gilten, locale
from stammtisch.games import GAMES
from tests.browser.positions import position, positions
from tests.browser.visitor import DESKTOP, PHONE

NAMES = {seat: str(seat) * 3 for seat in range(6)}


def pages(visitor, server):
    """Walks through the pages around the table, yielding the name of each."""
    lobby = server.create(visitor.secret, game="gaigel", start=False)
    visitor.open("/").find(".my-tables a").wait_for()
    yield "start"
    visitor.act("preferences")
    visitor.find("dialog").wait_for()
    yield "settings"
    for name in GAMES:
        visitor.open(f"/new/{name}").tap("summary")
        visitor.tap("details:last-of-type summary")
        yield f"options of {name}"
    visitor.open(f"/t/{lobby}").find(".seating").wait_for()
    yield "lobby"
    visitor.open("/me").find("#devices li").wait_for()
    yield "me"
    for action in ("link", "recovery", "delete"):
        visitor.act(action)
        visitor.find("dialog").wait_for()
        yield action
        visitor.page.keyboard.press("Escape")
    visitor.excused = ("404",)
    visitor.open("/nowhere")
    yield "error"


def tables(visitor, server):
    """Walks through the table of each game and its dialogs."""

    def sit(deal, seat):
        client = server.seat_everyone(deal.game, deal, names=NAMES)[seat]
        visitor.become(client.secret)
        visitor.open(f"/t/{client.table['id']}").settle().dismiss_notes()

    sit(
        *position(
            "gaigel", lambda view: "aus" in view["legal"] and view["melds"] and view["trick"], players=4
        )
    )
    yield "gaigel"
    in_menu = [["menu", action] for action in ("people", "rename", "leave")]
    for taps in (["chat"], ["slate"], ["last-trick"], ["menu"], *in_menu):
        for action in taps:
            visitor.act(action)
        yield taps[-1]
        visitor.page.keyboard.press("Escape")
    sit(*position("gilten", lambda view: "hold" in view["legal"] and view["last_trick"], players=4))
    yield "gilten"
    visitor.act("signs")
    yield "signs"
    for name in GAMES:
        sit(*position(name, lambda view: view["result"] and view["last_trick"], players=4))
        visitor.find(".interval").wait_for()
        yield f"count-up of {name}"


@pytest.mark.parametrize("walk", [pages, tables])
def test_axe_finds_nothing_and_every_target_is_large(visit, server, walk):
    visitor = visit(language="de")
    faults = []
    for place in walk(visitor, server):
        faults += [f"{place}: {fault}" for fault in visitor.accessibility_faults() + visitor.layout_faults()]
        if place in GAMES:
            visitor.resize(DESKTOP)
            faults += [f"{place} on a desktop: {fault}" for fault in visitor.accessibility_faults()]
            visitor.resize(PHONE)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("name", "language"), [("gaigel", "de"), ("gilten", "en")])
def test_axe_finds_nothing_on_the_rule_pages(visit, name, language):
    assert visit(f"/rules/{name}", language=language).accessibility_faults() == []


WORDS_ON_PAGE = """() => {
  const values = (name) => [...document.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name));
  return [document.body.innerText, ...["aria-label", "title", "alt"].flatMap(values)].join(" ");
}"""
NOT_WORDS = ".my-tables small, #devices strong, .code"  # dates, browsers' names and codes
PROPER_NAMES = {"Stammtisch", "stammtisch", "share", "Gaigel", "Gilten", "Deutsch", "English", "EN", "und"}
PROPER_NAMES |= {"http", "me"}  # the address at which a code is typed


@pytest.mark.parametrize("walk", [pages, tables])
def test_every_word_comes_from_the_catalog(visit, server, monkeypatch, walk):
    """With every letter of the catalog replaced, a word that is still readable was never translated."""
    blanked = {
        key: re.sub(r"(\{\w+\})|[^\W\d]", lambda found: found[1] or "·", text)
        for key, text in locale.catalog("de").items()
    }
    monkeypatch.setattr(locale.speaker, "catalog", lambda language: blanked)
    monkeypatch.setattr(
        "stammtisch.web.routes.assets._catalog", lambda language: json.dumps(blanked).encode()
    )
    visitor = visit(language="de")
    for place in walk(visitor, server):
        visitor.find(NOT_WORDS).evaluate_all("parts => parts.forEach(part => part.remove())")
        assert set(re.findall(r"[^\W\d]{2,}", visitor.page.evaluate(WORDS_ON_PAGE))) <= PROPER_NAMES, place


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    visitor = visit(language="de")
    expect(visitor.find('[value="bots"]').first).to_have_text("Spielen")
    visitor.tap('[data-language="en"]')
    expect(visitor.find('[value="bots"]').first).to_have_text("Play")
    expect(visitor.open("/new/gilten").find("legend").first).to_have_text("Players")


def test_french_suits_are_a_personal_choice_that_is_kept(sit):
    visitor, _ = sit(Gaigel().deal(seed=1))
    visitor.menu("settings")
    visitor.find('[name="suits"][value="french"]').check()
    for _ in range(2):
        expect(visitor.find(".hand use").first).to_have_attribute("href", re.compile("french"))
        visitor.page.reload()


def test_the_hosts_legal_notices_are_linked_from_the_start_page_and_the_table(sit):
    visitor, _ = sit(Gilten().deal(seed=1), language="de")
    visitor.act("menu")
    expect(visitor.find("dialog").get_by_role("link", name="Impressum")).to_have_attribute(
        "href", "/impressum"
    )
    expect(visitor.open("/").page.get_by_role("link", name="Datenschutz")).to_have_attribute(
        "href", "/privacy"
    )


def test_the_app_can_be_installed(visit):
    visitor = visit()
    manifest = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    app = json.loads(manifest["data"])
    assert app["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in app["icons"]}
    assert all(
        visitor.page.evaluate("async src => (await fetch(src)).ok", icon["src"]) for icon in app["icons"]
    )


SHOW_STEPS = """async (steps) => {
  const { Table } = await import("/static/js/table/table.js");
  const box = document.body.appendChild(document.createElement("div"));
  const table = new Table(box, () => {});
  const log = box.querySelector('[role="log"][aria-live="polite"]');
  const hurry = setInterval(() => box.firstChild.click(), 0);
  const spoken = [];
  for (const step of steps) {
    log.replaceChildren();
    await table.show(step);
    spoken.push([...log.children].map((line) => line.textContent));
  }
  clearInterval(hurry);
  return spoken;
}"""


def steps_with_every_event(name):
    """For each kind of event and ending, the states before and after, as three viewers see them."""
    seen, steps = set(), []
    for deal in positions(name, players=4):
        start = max(len(deal.steps) - 1, 0)
        events = deal.events(None, start)
        kinds = {(event["type"], event.get("result", {}).get("reason")) for event in events}
        if kinds - seen:
            seen |= kinds
            actor = deal.steps[-1].seat if deal.steps else 0
            for seat in (actor, (actor + 1) % 4, None):
                steps.append({"view": deal.at(start).view(seat).to_dict(), "events": []})
                steps.append({"view": deal.view(seat).to_dict(), "events": deal.events(seat, start)})
    return [step | {"names": list(NAMES.values())[:4]} for step in steps], {kind for kind, _ in seen}


@pytest.mark.parametrize(("game", "kinds", "language"), [(Gaigel, 13, "de"), (Gilten, 13, "en")])
def test_every_event_reaches_the_live_region(visit, game, kinds, language):
    steps, seen = steps_with_every_event(game.name)
    assert len(seen) == kinds
    spoken = visit(language=language).page.evaluate(SHOW_STEPS, steps)
    for step, lines in zip(steps, spoken, strict=True):
        assert len(lines) == len(step["events"])
        assert not any(re.search(r"^$|undefined|null|NaN|[{}]", line) for line in lines), lines


def test_a_first_visit_up_to_the_first_card_transfers_under_300_kb(browser, server):
    assert 50_000 < first_visit(browser, server.url, "gaigel") <= 300_000
