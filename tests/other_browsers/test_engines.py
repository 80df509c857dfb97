"""A deal of each game, a lesson and the lobby in WebKit and Firefox. `make test-browsers` runs these."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from stammtisch.coach.lessons import NEXT, Attempt, course_of
from tests.browser.visitor import HERE, PLAIN_CHOICES
from tests.support.client import TIMEOUT
from tests.support.server import LiveServer
from tests.support.wire import lobby

NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
console.error = (message) => errors.push(message);"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is missing: see docs/contributing.md")


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Page:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.get(self.server.url + path)
        self.watch()

    def watch(self):
        self.driver.execute_script(NOTE_ERRORS + (HERE / "patience.js").read_text())

    def run(self, file, argument):
        function = (HERE / file).read_text()
        script = f"""const [argument, done] = arguments;
            Promise.resolve((\n{function})(argument)).then(done, (why) => done(String(why)))"""
        return self.driver.execute_async_script(script, argument)

    def wait_for(self, *selectors):
        found = self.run("wait_for_any.js", {"selectors": selectors, "hurry": True, "seconds": TIMEOUT / 2})
        assert found in selectors
        return found

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, self.wait_for(selector))

    def tap(self, selector):
        self.find(selector).click()

    def assert_sound(self):
        assert self.run("layout_faults.js", {"mayScroll": False}) == []
        assert self.driver.execute_script("return errors") == []


@pytest.fixture(scope="module", params=[webkit, firefox])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        driver.set_script_timeout(TIMEOUT)
        yield driver


@pytest.fixture
def page(driver, tmp_path):
    with LiveServer(tmp_path) as server:
        yield Page(driver, server)
        driver.get("about:blank")


@pytest.mark.parametrize("game", ["gaigel", "gilten"])
def test_a_deal_is_played_and_accounted_for(page, game):
    page.open("/")
    page.tap(f'[data-game="{game}"] [value="bots"]:enabled')
    WebDriverWait(page.driver, TIMEOUT).until(lambda driver: "/t/" in driver.current_url)
    page.wait_for(".table[data-game]")
    page.watch()
    while (choice := page.wait_for(".interval", *PLAIN_CHOICES)) != ".interval":
        page.assert_sound()
        page.tap(choice)
    assert (
        len(page.find(".count-up").text) > 40 and page.find(".interval .chalkboard svg").size["height"] > 50
    )
    page.assert_sound()


def test_a_lesson_is_finished(page):
    page.open("/learn/gaigel/melding")
    attempt = Attempt(course_of("gaigel"), course_of("gaigel").lessons["melding"])
    while not attempt.finished:
        move = attempt.right_moves[0]
        page.tap(f'[data-move="{move}"]:not([aria-disabled])')
        attempt.advance(move)
    page.wait_for(f'[data-move="{NEXT}"]')
    assert page.find(".prompt strong").text in attempt.step.title.values()
    page.assert_sound()


def test_a_guest_sits_down_in_the_lobby_chats_and_opens_the_settings(page):
    (host,) = lobby(page.server)
    page.open(f"/t/{host.table['id']}")
    page.tap('[data-action="preferences"]')
    page.tap(".preferences .dialog-close")
    page.find('input[name="name"]').send_keys("Hans-Jörg", Keys.ENTER)
    host.until(lambda me: me.table["seats"][1]["name"] == "Hans-Jörg")
    page.find('input[name="chat"]').send_keys("Grüß Gott", Keys.ENTER)
    host.until(lambda me: [line["text"] for line in me.state["chat"]] == ["Grüß Gott"])
    host.send(type="start")
    page.wait_for(".table[data-game]")
    page.assert_sound()
