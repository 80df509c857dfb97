"""Several people at one table."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from tests.browser.positions import may_play_a_card, position
from tests.browser.visitor import INSECURE_HOST, MATCH_OVER

NAMES = ["Hans-Jörg", "<b>Weiß</b>", "Uwe 🍻", "Uwe 🍻"]
LOST_CONNECTION = ("WebSocket connection", "ERR_CONNECTION")
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_lobby(visit, game, **options):
    host = visit(**options)
    host.tap(f'[data-game="{game}"] [value="friends"]')
    host.submit("name", NAMES[0])
    expect(host.find(".seating")).to_contain_text(NAMES[0])
    return host


def join(visit, host, name, **options):
    link = host.find('[name="link"]').input_value()
    guest = visit(link.removeprefix(host.origin), **options)
    guest.submit("name", name)
    guest.find(".lobby .arrival").wait_for(state="detached")
    return guest


def restart(server, players):
    for player in players:
        player.excused = LOST_CONNECTION
    server.stop()
    for player in players:
        expect(player.find("#status")).to_contain_text("No connection")
    server.start()
    for player in players:
        expect(player.find("#status")).to_be_empty()


def take_turn(players, watcher):
    """Lets the player act for whom the table waits. From Gilten's second deal on they raise to Spiel aus."""
    if watcher.phase == "between":
        players[0].play_step()
        watcher.until(lambda client: client.phase != "between")
        return
    seat = watcher.table["cutter"] if watcher.phase == "cut" else watcher.view["turn"]
    daring = watcher.phase == "play" and watcher.state["deal"]["number"] > 1
    players[seat].wait_for_any("[data-my-turn]", '[data-move="table:cut"]')
    players[seat].play_step(prefer=['[data-move="bet:spiel"]:not([aria-disabled])'] * daring)
    players[seat].settle()


@pytest.mark.parametrize(("game", "secure"), [("gaigel", True), ("gilten", False)])
def test_four_browsers_finish_a_match_through_reloads_and_a_restart(visit, server, game, secure):
    origin = server.url if secure else f"http://{INSECURE_HOST}:{server.port}"
    host = open_lobby(visit, game, origin=origin)
    assert host.page.evaluate("isSecureContext") == secure
    players = [host] + [join(visit, host, name, origin=origin) for name in NAMES[1:]]
    expect(host.find(".seating strong")).to_have_text([*NAMES[:3], f"{NAMES[3]} 2"])
    if game == "gaigel":
        host.act("configure")
        host.tap("dialog summary")
        host.find('[name="deals"]').fill("1")
        host.tap("dialog .button.primary")
    host.act("start")

    watcher = server.client(host.table_id).until(lambda client: client.phase != "lobby")
    turns = 0
    while watcher.sync().phase != "over":
        if turns in (0, 3, 9):
            players[turns % 4].page.reload()
            players[turns % 4].settle()
        if turns == 6:
            restart(server, players)
            watcher = server.client(host.table_id)
        take_turn(players, watcher)
        turns += 1

    assert turns > 9
    for seat, player in enumerate(players):
        player.wait_for_any(MATCH_OVER)
        won = player.find(".interval h2").inner_text() == player.text("account.match.you")
        assert won == (seat % 2 == watcher.table["outcome"]["winner"])
        expect(player.find(".verdict")).to_have_attribute("data-verdict", "fair")


def test_the_host_arranges_the_table(visit, server):
    host = open_lobby(visit, "gaigel")
    guest, unwanted = join(visit, host, "Uwe"), join(visit, host, "Otto")
    assert guest.find('[data-action="start"], [data-action="remove"], .seating select').count() == 0

    host.tap('.seating [data-key="2"] [data-action="remove"]')
    host.act("confirm")
    expect(unwanted.find(".seating")).not_to_contain_text("Otto")
    host.tap('.seating [data-key="1"] [data-action="swap"]')
    expect(guest.find('.seating [data-key="2"]')).to_contain_text("Uwe")
    host.find('.seating [data-key="1"] select').select_option(index=1)
    expect(guest.find('.seating [data-key="1"]')).to_contain_text("(bot)")
    guest.tap('.seating [data-key="3"] [data-action="move"]')
    expect(host.find('.seating [data-key="3"]')).to_contain_text("Uwe")

    host.act("configure")
    host.find('[name="preset"][value="kitchen"]').check()
    host.tap("dialog details:last-of-type summary")
    host.find('[name="umschlag"]').check()
    host.tap("dialog .button.primary")
    expect(guest.find(".lobby .rules")).to_contain_text("Kitchen table")
    host.act("start")
    expect(guest.find(".log")).to_contain_text("Umschlag")
    assert server.client(host.table_id).table["options"] == Gaigel(preset="kitchen").options


def test_a_phone_that_slept_in_the_lobby_finds_the_game_begun(visit):
    host = open_lobby(visit, "gilten")
    guest = join(visit, host, "Uwe")
    guest.open("/")
    expect(host.find('.seating [data-key="1"]')).to_contain_text("away")
    host.act("start")
    host.settle()
    guest.page.go_back()
    expect(guest.find('.seat[data-place="bottom"]')).to_have_attribute("data-seat", "1")


def test_a_hidden_page_counts_as_away_until_it_is_looked_at_again(sit):
    visitor, clients = sit(Gilten(players=2).deal(seed=1))
    clients[0].close()
    visitor.page.clock.install()
    for hidden in (True, False):
        visitor.page.evaluate(SET_HIDDEN, hidden)
        if hidden:
            visitor.page.clock.fast_forward(31_000)
        clients[1].until(lambda client, away=hidden: client.table["seats"][0]["present"] != away)
    expect(visitor.find("#status")).to_be_empty()


def test_a_second_tab_follows_the_first(sit, visit):
    deal, seat = position("gaigel", may_play_a_card, players=4)
    first, clients = sit(deal, seat)
    second = visit(f"/t/{first.table_id}", secret=clients[seat].secret)
    second.tap('.hand-card[data-state="playable"]')
    for tab in (first, second):
        expect(tab.find(".hand .card")).to_have_count(4)


def test_a_lost_table_says_so(visit):
    visitor = visit()
    visitor.excused = ("404",)
    visitor.open("/t/nosuchtable")
    expect(visitor.find("main")).to_contain_text(visitor.text("error.no_such_table"))
