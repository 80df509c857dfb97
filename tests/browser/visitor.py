"""A person with a browser. They act only through the page, and note everything that goes wrong in it."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from stammtisch import locale
from tests.support.client import TIMEOUT
from tests.support.server import new_secret

SMALL_PHONE = (320, 568)
PHONE, TALL_PHONE, LANDSCAPE, DESKTOP = (360, 640), (390, 844), (844, 390), (1440, 900)
SIZES = [PHONE, TALL_PHONE, LANDSCAPE, DESKTOP]
# Not localhost, so the browser treats it as it does a phone on a home network. It leads to loopback.
INSECURE_HOST = "stammtisch.test"
HERE = Path(__file__).parent
AXE = HERE.parents[1] / "node_modules" / "axe-core" / "axe.min.js"

# What a cautious player taps when the table waits for them, in order of preference.
PLAIN_CHOICES = [
    '.interval [data-action="ready"]',
    '[data-move="table:cut"]',
    '[data-move="hold"]:not([aria-disabled])',
    '[data-move="gut"]:not([aria-disabled])',
    '[data-move^="open:"]:not([aria-disabled])',
    '[data-move^="meld:"]:not([aria-disabled])',
    '.hand-card[data-state="playable"]',
    '[data-move="pass"]:not([aria-disabled])',
]
MATCH_OVER = '.interval a[href="/"]'
DRAWN = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
DEAL_OVER = ".interval"

expect.set_options(timeout=TIMEOUT * 1000)


def installed_chromium():
    """The headless shell takes a third less time than the whole browser."""
    names = "chromium-headless-shell", "chromium", "chromium-browser"
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    """The Chromium on PATH, else Playwright's own."""
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=installed_chromium(), args=[rules, "--no-proxy-server", "--disable-gpu"]
        )


class Visitor:
    def __init__(self, browser, origin, *, size=PHONE, language="en", secret=None, motion=False, **context):
        """`secret=False` is a browser that has no cookie yet."""
        self.origin, self.language = origin, language
        self.faults = []
        self.excused = ()  # parts of console errors that the test provokes
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
            **context,
        )
        self.context.set_default_timeout(TIMEOUT * 1000)
        if secret is not False:
            self.become(secret or new_secret())
        self.context.add_init_script(path=HERE / "wire.js")
        self.context.add_init_script(path=HERE / "patience.js")
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda failure: self.faults.append(failure.error.stack))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def _note_console(self, message):
        if message.type == "error" and not any(excuse in message.text for excuse in self.excused):
            self.faults.append(f"{message.text} at {message.location['url']}")

    def _note_request(self, request):
        if not request.url.startswith((self.origin, "data:", "blob:")):
            self.faults.append(f"request to {request.url}")

    @property
    def secret(self):
        return next(
            (cookie["value"] for cookie in self.context.cookies() if cookie["name"] == "player"), None
        )

    def become(self, secret):
        self.context.add_cookies([{"name": "player", "value": secret, "url": self.origin, "httpOnly": True}])

    def dismiss_notes(self):
        """Those that explain a custom once."""
        while self.find('[data-action="understood"]').count():
            self.find('[data-action="understood"]').first.dispatch_event("click")
        return self

    def open(self, path):
        self.page.goto(self.origin + path)
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(DRAWN)

    def enlarge_text(self, factor):
        """As the font size in a browser's or a phone's settings does."""
        session = self.context.new_cdp_session(self.page)
        session.send("Page.enable")
        session.send("Page.setFontSizes", {"fontSizes": {"standard": round(16 * factor)}})

    def wire(self, order, *arguments):
        """Disturbs the page's websocket, or asks what it has sent: see wire.js."""
        return self.page.evaluate("([order, values]) => wire[order](...values)", [order, arguments])

    def text(self, key, **arguments):
        return locale.text(key, self.language, **arguments)

    def find(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        self.find(selector).first.click()

    def touch(self, selector, again_after=None):
        """A finger on the middle of something, at its real time. iPhones count no second tap as such."""
        box = self.find(selector).first.bounding_box()
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.evaluate("window.realTaps = true")
        self.page.mouse.click(*place)
        if again_after is not None:
            self.page.evaluate("milliseconds => (window.nextTapAfter = milliseconds)", again_after)
            self.page.wait_for_timeout(again_after)
            self.page.mouse.click(*place)
        self.page.evaluate("window.realTaps = false")

    def act(self, action):
        self.tap(f':is(dialog[open], body:not(:has(dialog[open]))) [data-action="{action}"]')

    def confirm(self):
        self.act("confirm")
        self.find("dialog.confirm").wait_for(state="detached")

    def menu(self, action):
        self.act("menu")
        self.act(action)

    def submit(self, field, text):
        self.find(f'input[name="{field}"]').fill(text)
        self.find(f'input[name="{field}"]').press("Enter")

    def wait_for_any(self, *selectors, hurry=True):
        """The first selector to match once the table lies still. `hurry` taps it to skip pauses."""
        script = (HERE / "wait_for_any.js").read_text()
        return self.page.evaluate(script, {"selectors": selectors, "hurry": hurry, "seconds": TIMEOUT})

    def settle(self):
        self.find(".table[data-game]").wait_for(state="attached")
        self.wait_for_any(".table")
        return self

    def move(self, move):
        """Taps a move's control, and confirms it if the page asks."""
        self.tap(self.wait_for_any(f'[data-move="{move}"]:not([aria-disabled])'))
        asked = self.find("dialog.confirm[open]").count() > 0
        if asked:
            self.act("confirm")
        return asked

    def play_step(self, until=MATCH_OVER, prefer=()):
        """Makes the next plain choice. Returns False, having done nothing, once `until` is on the page."""
        choice = self.wait_for_any(until, *prefer, *PLAIN_CHOICES)
        if choice == until:
            return False
        button = self.find(choice).first.element_handle()
        button.click()
        if "ready" in choice:
            button.wait_for_element_state("hidden")
        elif self.find("dialog.confirm[open]").count():
            self.confirm()
        return True

    def play(self, until=MATCH_OVER):
        """Plays on, and returns the number of taps."""
        taps = 0
        while self.play_step(until):
            taps += 1
        return taps

    @property
    def table_id(self):
        self.page.wait_for_url("**/t/*")
        return self.page.url.rsplit("/", 1)[1]

    @property
    def hand(self):
        return self.find(".hand .card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def layout_faults(self, may_scroll=False):
        """Whatever on the table is hidden, overlaps, needs scrolling or is too small to touch."""
        self.page.evaluate(DRAWN)
        return self.page.evaluate((HERE / "layout_faults.js").read_text(), {"mayScroll": may_scroll})

    def accessibility_faults(self):
        """What axe-core finds with all its default rules."""
        self.page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text()} }} }}")
        violations = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")[
            "violations"
        ]
        return [
            f"{violation['id']}: {json.dumps(node['target'])} {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
