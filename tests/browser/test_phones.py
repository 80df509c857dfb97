"""Small screens, large text, old browsers, and what a phone does with its screen and sound."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stammtisch.web
from stammtisch import Gilten
from tests.browser.test_taps import after_a_trick
from tests.browser.visitor import SMALL_PHONE
from tests.support.wire import lobby

STATIC = Path(stammtisch.web.__file__).parent / "static"
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".table :not(.spoken, .log *)")]
  .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.data?.trim()))
  .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""

STICKING_OUT = """() => [...document.querySelectorAll("body, body *")]
  .filter((one) => document.documentElement.scrollWidth > innerWidth && one.scrollWidth > one.clientWidth)
  .map((one) => `${one.localName}.${one.className}`)"""


def bet_pending():
    deal = Gilten().deal(seed=3)
    for _ in range(7):
        deal.play(deal.legal_moves()[0])
    deal.play("bet:spiel", (deal.turn + 1) % 4)
    return deal


@pytest.mark.parametrize("make", [bet_pending, after_a_trick])
def test_the_smallest_screens_show_everything_in_letters_that_can_be_read(sit, make):
    deal = make()
    visitor, _ = sit(deal, deal.turn, language="de")
    for size in SMALL_PHONE, (568, 320), (640, 280):
        visitor.resize(size)
        assert visitor.layout_faults(may_scroll=size[1] < 300) == [], size
        assert visitor.page.evaluate(SMALLEST_TEXT) >= 10


def test_text_follows_the_systems_size_up_to_twice(visit, server):
    visitor, deal = visit(size=SMALL_PHONE, language="de"), bet_pending()
    client = server.seat_everyone(deal.game, deal)[deal.turn]
    visitor.become(client.secret)
    usual = visitor.open(f"/t/{client.table['id']}").settle().page.evaluate(SMALLEST_TEXT)
    visitor.enlarge_text(2)
    visitor.page.reload()
    visitor.settle().resize(SMALL_PHONE)
    assert (
        visitor.find(".control small").first.evaluate("one => parseFloat(getComputedStyle(one).fontSize)")
        >= 2 * usual
    )
    assert visitor.layout_faults(may_scroll=True) == []
    for part in ".trump", ".trick", ".prompt", ".controls", ".hand":
        expect(visitor.find(part)).to_be_in_viewport(ratio=0.95)
    (host,) = lobby(server)
    visitor.become(host.secret)
    for path in (
        "/",
        "/new/gaigel",
        "/me",
        "/record",
        "/slate",
        "/learn/gaigel",
        "/rules/gilten",
        "/rules/gaigel",
        f"/t/{host.table['id']}",
    ):
        visitor.open(path).page.wait_for_load_state("networkidle")
        assert visitor.page.evaluate(STICKING_OUT) == [], path


def test_a_bubble_covers_no_card_that_is_face_up(sit):
    deal = bet_pending()
    visitor, clients = sit(deal, size=SMALL_PHONE, language="de")
    for client in clients:
        client.send(type="chat", text="Des isch aber a arg langer Satz, gell? " * 7)
    expect(visitor.find(".bubble")).to_have_count(4)
    visitor.resize(SMALL_PHONE)
    for bubble in (one.bounding_box() for one in visitor.find(".bubble").all()):
        assert bubble["height"] < 60
        for card in (one.bounding_box() for one in visitor.find(".row .card, .played").all()):
            across = min(bubble["x"] + bubble["width"], card["x"] + card["width"]) - max(
                bubble["x"], card["x"]
            )
            down = min(bubble["y"] + bubble["height"], card["y"] + card["height"]) - max(
                bubble["y"], card["y"]
            )
            assert min(across, down) < 5


def test_a_deal_is_played_without_what_ios_15_lacks(visit, server):
    visitor = visit()
    visitor.context.add_init_script(
        """for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
        delete Intl.Segmenter; delete Object.groupBy; delete Promise.withResolvers;
        delete AbortSignal.timeout;
        for (const name of ["userActivation", "wakeLock"]) delete Navigator.prototype[name];"""
    )
    visitor.open("/new/gaigel").tap('[value="bots"]')
    visitor.settle().play(until=".interval")
    expect(visitor.find(".interval .slate-name").first).to_be_visible()


def test_the_styles_and_modules_use_nothing_that_ios_15_lacks():
    styles = "".join(path.read_text() for path in STATIC.rglob("*.css"))
    assert not re.findall(r"@container|\dcq[whib]|@media[^{]*[<>]|color-mix|overflow: clip|&|subgrid", styles)
    scripts = {path: path.read_text() for path in STATIC.rglob("*.js")}
    assert not [
        path
        for path, text in scripts.items()
        if re.search(r"^(const .*)?await ", text, re.M) and "export " in text
    ]


def test_an_older_browser_is_told_so(visit):
    visitor = visit(language="de")
    expect(visitor.find("#too-old")).to_be_hidden()
    visitor.context.add_init_script("delete window.HTMLDialogElement")
    expect(visitor.open("/").find("body")).to_have_text(visitor.text("start.too_old"), use_inner_text=True)


def test_settings_tapped_while_the_texts_load_open_when_they_are_there(visit):
    visitor, held = visit(), []
    visitor.page.route("**/locale/*", lambda route: held.append(route))
    with visitor.page.expect_request("**/locale/*"):
        visitor.page.reload(wait_until="commit")
    visitor.act("preferences")
    held[0].continue_()
    expect(visitor.find("dialog.preferences h2")).to_have_text("Settings")


def test_the_screen_stays_awake_for_a_match_and_sound_starts_with_a_tap(visit, server):
    visitor = visit()
    visitor.context.add_init_script(
        """window.locks = 0; window.speakers = [];
        const request = async () => (locks++, { release: () => locks-- });
        Object.defineProperty(Navigator.prototype, "wakeLock", { value: { request } });
        window.AudioContext = class extends AudioContext {
          constructor() { super(); speakers.push(window.event?.type) }
        };"""
    )
    host, guest = lobby(server, guests=1)
    visitor.become(guest.secret)
    visitor.open(f"/t/{host.table['id']}").tap(".lobby h2")
    assert visitor.page.evaluate("[locks, speakers]") == [0, ["click"]]
    host.send(type="start")
    visitor.page.wait_for_function("() => locks === 1")
    host.send(type="resign")
    visitor.page.wait_for_function("() => locks === 0")
