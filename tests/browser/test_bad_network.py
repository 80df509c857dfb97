"""A move is sent until it is acknowledged, and no request leaves the page waiting for ever."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from tests.support.finished import as_played, miscalled, strong_hand

PLAYABLE = '.hand-card[data-state="playable"]'
NETWORK_ERRORS = ("ERR_", "WebSocket connection", "502")
TROUBLE = '#trouble [data-action="again"]'


@pytest.fixture
def leader(sit):
    """A visitor who is to lead, and their opponent."""
    visitor, clients = sit(Gilten(players=2).deal(seed=1, dealer=1))
    visitor.excused = NETWORK_ERRORS
    return visitor, clients[1]


def played_once(visitor, opponent):
    opponent.until(lambda client: client.view["history"])
    expect(visitor.find(".hand .card")).to_have_count(4)
    expect(visitor.settle().find("#status")).to_be_empty()
    assert len(opponent.sync().view["history"]) == 1
    assert visitor.find(".prompt[data-notice], .toast").count() == 0


def pass_time_until(visitor, selector):
    """Lets the page's time limits run out, one after the other."""
    for _ in range(200):
        if visitor.find(selector).is_visible():
            return
        visitor.page.clock.run_for(2000)
        visitor.page.wait_for_timeout(20)
    pytest.fail(f"no {selector}")


@pytest.mark.parametrize("lost", ["message", "answer", "silently"])
def test_a_move_is_sent_again_and_counts_once(leader, lost):
    visitor, opponent = leader
    visitor.wire("lose", "move", lost)
    visitor.tap(PLAYABLE)
    visitor.page.wait_for_function("() => wire.sent('move').length > 1")
    played_once(visitor, opponent)
    first, again = visitor.wire("sent", "move")
    assert first == again


def test_a_card_that_is_tapped_while_the_server_restarts_is_played(leader, server):
    visitor, opponent = leader
    server.stop()
    expect(visitor.find("#status")).to_contain_text("No connection")
    visitor.tap(PLAYABLE)
    expect(visitor.find('[data-state="lifted"]')).to_have_count(1)
    assert visitor.text("live.offline") not in visitor.find("main").inner_text()
    server.start()
    visitor.page.wait_for_function("() => wire.sent('move').length > 0")
    played_once(visitor, server.client(visitor.table_id, opponent.secret))


def test_a_move_whose_deal_is_over_is_dropped_quietly(sit):
    visitor, clients = sit(strong_hand())
    visitor.wire("cut")
    expect(visitor.find("#status")).not_to_be_empty()
    visitor.tap(PLAYABLE)
    clients[0].move("aus")
    visitor.wire("mend")
    visitor.wait_for_any(".interval")
    assert visitor.wire("sent", "move") == []
    assert visitor.find(".prompt[data-notice], .toast").count() == 0


@pytest.mark.parametrize("lost", ["message", "answer"])
def test_a_cut_and_a_yes_to_the_next_deal_are_sent_again(visit, server, lost):
    server.stack(dealer=1)
    visitor = visit()
    visitor.open(f"/t/{server.open_table(Gaigel(players=2, out='auto'), people={0: visitor.secret})}")
    visitor.wire("lose", "cut", lost)
    visitor.play(until=".verdict")
    expect(visitor.find(".verdict")).to_have_attribute("data-verdict", "fair")
    visitor.wire("lose", "ready", lost)
    visitor.act("ready")
    expect(visitor.find(".interval")).to_have_count(0)
    assert visitor.find(".toast").count() == 0


def test_chat_and_signs_are_never_sent_twice(sit):
    visitor, clients = sit(Gilten().deal(seed=1))
    visitor.wire("lose", "sign", "answer")
    visitor.act("signs")
    visitor.tap('[data-sign="trump_ober"]')
    expect(visitor.find(".toast")).to_be_visible()
    expect(visitor.find("#status")).to_be_empty()
    visitor.wire("lose", "chat", "answer")
    visitor.act("chat")
    visitor.submit("chat", "Prost")
    expect(visitor.find(".chat-lines")).to_contain_text("Prost")
    assert len(visitor.wire("sent", "sign")) == len(visitor.wire("sent", "chat")) == 1
    assert len(clients[2].sync().view["signs"]) == len(clients[2].state["chat"]) == 1


FAILURES = {
    "breaks": lambda route: route.abort(),
    "hangs": lambda route: None,
    "bad gateway": lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"),
}
# A page, a request that it needs, what goes wrong with it, and what shows that it has arrived.
NEEDS = [
    ("/t/{table}", "**/api/games", "breaks", ".interval"),
    ("/t/{table}", "**/api/games", "hangs", ".interval"),
    ("/t/{table}", "**/locale/*", "bad gateway", ".interval"),
    ("/t/{table}", "**/art/wuerttemberg.svg", "breaks", '[id="wuerttemberg.card-back"]'),
    ("/t/{table}", "**/games/gaigel/layout.js", "hangs", ".interval"),
    ("/", "**/api/games", "bad gateway", '[value="bots"]:enabled'),
    ("/", "**/api/tables", "breaks", ".my-tables a"),
    ("/slate", "**/api/slates", "breaks", "#new-slate:not([hidden])"),
    ("/learn/gilten/spiel", "**/api/lessons/**", "hangs", "dialog"),
    ("/replay/{match}/1", "**/api/replays/*/1", "breaks", ".stepper"),
    ("/record", "**/api/record", "bad gateway", ".counts"),
    ("/me", "**/api/me", "breaks", "#devices li"),
]


def test_whatever_a_page_needs_ends_in_a_button_that_works(visit, server):
    deal = miscalled(deals=1)
    me = as_played(server, deal.game.match_from(deal))
    visitor = visit(secret=me.secret)
    visitor.excused = NETWORK_ERRORS
    visitor.page.clock.install()
    for path, needed, failure, arrived in NEEDS:
        visitor.page.goto("about:blank")
        visitor.page.route(needed, FAILURES[failure])
        address = path.format(table=me.table["id"], match=me.table["match_id"])
        with visitor.page.expect_request(needed):
            visitor.page.goto(server.url + address, wait_until="commit")
        pass_time_until(visitor, "#trouble:not([data-loading])")
        visitor.page.unroute(needed)
        visitor.find(TROUBLE).dispatch_event("click")
        expect(visitor.find(arrived).first).to_be_attached()
        expect(visitor.find("#trouble")).to_be_hidden()


def test_a_request_that_fails_once_is_repeated_without_a_tap(visit, server):
    visitor = visit()
    visitor.excused = NETWORK_ERRORS
    visitor.page.route("**/api/games", FAILURES["breaks"], times=1)
    visitor.open(f"/t/{server.create(visitor.secret, game='gilten', start=False)}")
    expect(visitor.find(".seating")).to_be_visible()


def test_a_page_whose_script_never_comes_offers_a_button_too(visit, server):
    visitor = visit()
    visitor.excused = NETWORK_ERRORS
    visitor.page.route("**/live/play.js", FAILURES["breaks"], times=1)
    visitor.open(f"/t/{server.create(visitor.secret, game='gilten', start=False)}")
    expect(visitor.find(TROUBLE)).to_be_hidden()
    visitor.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    visitor.tap(TROUBLE)
    expect(visitor.find(".seating")).to_be_visible()


def test_a_socket_that_never_opens_ends_in_a_button(visit, server):
    visitor = visit()
    visitor.page.route_web_socket("**/ws/*", lambda socket: socket.close())
    visitor.open(f"/t/{server.create(visitor.secret, game='gilten', start=False)}")
    expect(visitor.find(TROUBLE)).to_be_visible()


def test_a_lessons_step_that_hangs_gives_the_table_back(visit):
    visitor = visit("/learn/gilten/spiel")
    visitor.excused = NETWORK_ERRORS
    visitor.find("dialog").wait_for()
    first = visitor.find(".prompt").inner_text()
    visitor.page.clock.install()
    visitor.page.route("**/api/lessons/**", FAILURES["hangs"])
    visitor.act("next")
    pass_time_until(visitor, ".table:not([data-busy]) .prompt[data-notice]")
    visitor.page.unroute("**/api/lessons/**")
    visitor.move("next")
    expect(visitor.settle().find(".prompt:not([data-notice])")).not_to_have_text(first)


def test_opening_a_table_is_not_repeated_unasked_and_frees_its_button(visit):
    visitor, requests = visit(), []
    visitor.excused = NETWORK_ERRORS
    visitor.find('[value="bots"]:enabled').first.wait_for()
    visitor.page.clock.install()
    visitor.page.route("**/api/tables", lambda route: requests.append(route.request.method))
    visitor.tap('[value="bots"]')
    pass_time_until(visitor, ".toast")
    assert requests.count("POST") == 1
    visitor.page.unroute("**/api/tables")
    visitor.tap('[value="bots"]')
    assert visitor.table_id
