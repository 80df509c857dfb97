"""No table ever stops: those present see whom it waits for, and have one tap that goes on."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from stammtisch.rooms.table import pacing
from tests.browser.visitor import SMALL_PHONE
from tests.support.finished import match_of, miscalled
from tests.support.server import new_secret

SMALL = {"size": SMALL_PHONE, "language": "de"}
NAMES = {"names": {0: "Uwe", 1: "Hildegard"}}


@pytest.fixture
def pace(monkeypatch):
    """Hardly any pauses, but a table that never goes on by itself, so that only a tap can have done it."""
    for wait in ("HOST_MISSED_AFTER", "NEXT_DEAL_AT_THE_LATEST"):
        monkeypatch.setattr(pacing, wait, 1e9)
    return 0.001


def faults_of(visitor):
    return visitor.layout_faults() + visitor.accessibility_faults()


def lobby_with(server, *names, game="gilten"):
    """A client for each name, seated in that order. The first is the host."""
    secret = new_secret()
    clients = [server.client(server.create(secret, game=game, name=names[0], start=False), secret)]
    for name in names[1:]:
        clients.append(server.client(clients[0].table["id"], new_secret()))
        clients[-1].send(type="sit", name=name)
    return clients


def in_browser(visit, client, **options):
    return visit(f"/t/{client.table['id']}", secret=client.secret, **options)


def test_a_lobby_goes_on_without_its_host(visit, server):
    host, *guests = lobby_with(server, "Hildegard", "Uwe", "Otto")
    uwe, otto = (in_browser(visit, guest, **SMALL) for guest in guests)
    for visitor in (uwe, otto):
        visitor.find(".seating").wait_for()
    host.close()
    expect(otto.find(".held-up")).to_contain_text("Wir warten auf Hildegard")
    expect(otto.find('[data-action="go_on"]')).to_be_in_viewport()
    otto.act("go_on")
    expect(otto.find(".toast")).to_have_text("Uwe leitet jetzt den Tisch.")
    expect(uwe.find(".toast")).to_have_text("Du leitest jetzt den Tisch.")
    uwe.act("start")
    expect(otto.find("main")).to_have_attribute("data-room", "table")


def test_a_bot_stands_in_for_someone_who_is_away(sit, server):
    visitor, clients = sit(Gilten(players=2).deal(seed=1, dealer=0), table=NAMES)
    clients[1].close()
    expect(visitor.find(".prompt")).to_contain_text("Waiting for Hildegard")
    visitor.move("table:go_on")
    clients[0].until(lambda client: client.view["history"])
    expect(visitor.find('.seat[data-seat="1"]')).to_contain_text("bot plays")
    server.client(visitor.table_id, clients[1].secret)
    expect(visitor.find('.seat[data-seat="1"] .note')).to_have_count(0)


def test_a_bet_waits_for_the_absent_person_and_not_for_their_bot_partner(visit, server):
    visitor, game = visit(**SMALL), Gilten()
    deal = game.deal(seed=1, dealer=3)
    deal.play("bet:spiel", 0)
    absent = (deal.turn + 2) % 4
    table_id = server.open_table(
        game, deal, {0: visitor.secret, absent: new_secret()}, names={absent: "Otto"}
    )
    spectator = visit(f"/t/{table_id}")
    visitor.open(f"/t/{table_id}")
    for person in (visitor, spectator):
        expect(person.find(".prompt")).to_contain_text(person.text("held_up.away", names="Otto"))
        expect(person.find(".seat[aria-current]")).to_have_attribute("data-seat", str(absent))
    assert spectator.find("[data-move]").count() == 0
    visitor.move("table:go_on")
    server.client(table_id).until(lambda client: len(client.view["history"]) > 1)


def test_an_absent_cutter_is_stood_in_for(visit, server):
    server.stack(dealer=0)
    visitor = visit()
    visitor.open(f"/t/{server.open_table(Gaigel(players=2), people={0: visitor.secret, 1: new_secret()})}")
    visitor.move("table:go_on")
    expect(visitor.find("button.hand-card")).to_have_count(5)


@pytest.mark.parametrize("deals", [1, 5], ids=["over", "between"])
@pytest.mark.parametrize("way", ["bot", "spectator"])
def test_a_freed_seat_has_a_message_and_a_way_on(sit, visit, deals, way):
    visitor, clients = sit(miscalled(deals=deals), table=NAMES, **SMALL)
    clients[0].send(type="remove", guest=clients[1].state["you"]["guest"])
    clients[0].send(type="bot", seat=1, level=None)
    expect(visitor.find(".interval .held-up")).to_contain_text("Ein Platz ist frei")
    assert not faults_of(visitor)
    if way == "bot":
        visitor.act("go_on")
    else:
        spectator = visit(f"/t/{visitor.table_id}", **SMALL)
        expect(spectator.find(".interval .watching")).to_contain_text("Du schaust zu")
        spectator.act("sit")
        spectator.submit("name", "Otto")
        spectator.act("ready")
        visitor.act("ready")
    clients[0].until(lambda client: client.phase in ("cut", "play"))
    expect(visitor.find(".interval")).to_have_count(0)


def test_the_count_up_keeps_naming_a_winner_who_has_left_until_they_delete_the_name(sit, server):
    visitor, clients = sit(miscalled(deals=1), table=NAMES)
    expect(visitor.find(".interval h2")).to_have_text("The match goes to Hildegard")
    clients[1].send(type="leave")
    expect(visitor.find(".toast")).to_contain_text("Hildegard has left")
    expect(visitor.find(".interval h2")).to_have_text("The match goes to Hildegard")
    server.request("POST", "/api/forget", clients[1].secret, json={})
    expect(visitor.find(".interval h2")).to_have_text("The match goes to Player 2")
    assert "Hildegard" not in visitor.page.content()


def test_a_break_outlasts_a_reload_and_a_restart_and_ends_with_one_tap(sit, server):
    visitor, clients = sit(Gilten(players=2).deal(seed=1, dealer=0), table=NAMES, **SMALL)
    visitor.excused = ("WebSocket connection",)
    visitor.menu("stand_in")
    expect(visitor.find(".bench")).to_contain_text("Du machst Pause")
    assert not visitor.accessibility_faults()
    server.restart()
    other = server.client(visitor.table_id, clients[1].secret)
    visitor.page.reload()
    expect(visitor.find('.bench [data-action="return"]')).to_be_in_viewport(ratio=1)
    assert other.sync().table["seats"][0]["on_break"]
    visitor.act("return")
    other.until(lambda client: not client.table["seats"][0]["stand_in"])
    expect(visitor.find("button.hand-card:visible")).to_have_count(5)


@pytest.mark.parametrize("deals", [1, 5], ids=["over", "between"])
@pytest.mark.parametrize("comes_back", [True, False])
def test_the_count_up_does_not_wait_for_someone_on_a_break_and_lets_them_back(sit, deals, comes_back):
    visitor, clients = sit(miscalled(deals=deals), table=NAMES, **SMALL)
    clients[0].send(type="stand_in", seat=0)
    expect(visitor.find(".interval .on-break")).to_be_in_viewport(ratio=1)
    assert not faults_of(visitor)
    if comes_back:
        visitor.act("return")
        visitor.act("ready")
    clients[1].send(type="ready")
    expect(visitor.find(".interval")).to_have_count(0)
    expect(visitor.find(".bench .on-break")).to_have_count(0 if comes_back else 1)


def test_a_spectator_is_told_so_and_sees_no_hand(sit, visit):
    player, _ = sit(Gilten().deal(seed=1))
    spectator = visit(f"/t/{player.table_id}", language="de").settle()
    expect(spectator.find(".bench")).to_have_text("Du schaust zu Alle Plätze sind besetzt.")
    assert spectator.find('.hand *, .held .card:not([data-card="back"]), [data-move]').count() == 0
    assert not faults_of(spectator)

    spectator.act("chat")
    spectator.submit("name", "Weiß")
    spectator.submit("chat", "<b>Grüß Gott</b>")
    expect(player.find('[data-action="chat"]')).to_have_attribute("data-unread", "")
    player.act("chat")
    expect(player.find(".chat-lines")).to_have_text("Weiß <b>Grüß Gott</b>")


def test_a_spectator_with_a_name_takes_a_free_seat_with_one_tap(visit, server):
    host, game = new_secret(), Gaigel(players=2)
    host = server.client(server.open_table(game, match=match_of(game, 1), people={0: host}), host)
    spectator = visit()
    server.request("POST", "/api/me", spectator.secret, json={"name": "Otto"})
    spectator.open(f"/t/{host.table['id']}").find(".interval").wait_for()
    spectator.page.keyboard.press("Escape")
    host.send(type="bot", seat=1, level=None)
    spectator.act("sit")
    host.until(lambda client: client.table["seats"][1]["name"] == "Otto")
    expect(spectator.find(".bench")).to_be_empty()


def test_a_removal_hits_the_guest_who_was_tapped_and_can_be_taken_back(visit, server):
    host, otto, uwe = lobby_with(server, "Hildegard", "Otto", "Uwe")
    hosting, unwanted = in_browser(visit, host, **SMALL), in_browser(visit, otto)
    hosting.tap('.seating [data-key="1"] [data-action="remove"]')
    otto.send(type="sit", seat=3)
    uwe.send(type="sit", seat=1)
    expect(hosting.find('.seating [data-key="1"]')).to_contain_text("Uwe")
    hosting.confirm()
    expect(unwanted.find(".arrival")).to_contain_text(unwanted.text("live.removed"))
    assert uwe.sync().seat == 1
    assert unwanted.find("input:not([readonly])").count() == 0

    expect(hosting.find(".guests .who > *")).to_have_text(["Otto", "schaut zu · entfernt"])
    assert not faults_of(hosting)
    hosting.act("readmit")
    unwanted.tap(".arrival button")
    expect(hosting.find(".seating")).to_contain_text("Otto")


def test_a_guest_who_is_removed_during_a_deal_is_told(sit):
    visitor, clients = sit(Gilten().deal(seed=1), seat=1)
    clients[0].send(type="remove", guest=clients[1].state["you"]["guest"])
    expect(visitor.find(".bench")).to_contain_text(visitor.text("live.removed"))


def test_a_spectator_is_sent_away_until_the_host_lets_them_back(sit, visit):
    host, _ = sit(Gilten().deal(seed=1))
    spectator = visit(f"/t/{host.table_id}").settle()
    host.menu("people")
    host.act("send_away")
    host.confirm()
    for _ in range(2):
        expect(spectator.find("#closed")).to_contain_text(spectator.text("error.sent_away"))
        expect(spectator.find('#closed a[href="/"]')).to_be_visible()
        spectator.page.reload()
    expect(spectator.find("#closed")).to_be_visible()
    host.act("readmit")
    expect(host.find('[data-action="readmit"]')).to_have_count(0)
    spectator.page.reload()
    expect(spectator.find(".bench")).to_contain_text("You are watching")


def test_guests_of_one_name_or_of_none_keep_their_numbers(visit, server):
    host, first, second = lobby_with(server, "Hildegard", "Hans", "Hans")
    visitor = in_browser(visit, host)
    for client in (first, second):
        client.send(type="chat", text="Prost")
    host.send(type="swap", seats=[1, 2])
    expect(visitor.find(".seating strong")).to_have_text(["Hildegard", "Hans 2", "Hans", "Free seat"])
    expect(visitor.find(".chat-lines strong")).to_have_text(["Hans", "Hans 2"])
    for client in (first, second):
        server.request("POST", "/api/forget", client.secret, json={})
    expect(visitor.find(".seating strong")).to_have_text(["Hildegard", "Guest 2", "Guest", "Free seat"])
