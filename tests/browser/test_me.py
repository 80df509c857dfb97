"""One player with one name on any number of devices. Each visitor is a browser with cookies of its own."""

import json
import re

import pytest
from playwright.sync_api import expect

from stammtisch import Gilten
from stammtisch.web.guard import Guard
from tests.browser.visitor import INSECURE_HOST, SMALL_PHONE
from tests.support.finished import as_played, miscalled
from tests.support.server import new_secret

OLD_STORAGE = {
    "name": "Hans-Jörg",
    "sound": False,
    "speed": "slow",
    "suits": "french",
    "lastTable": {"gilten": {"options": {"players": 2}}},
    "lessonsDone": ["gilten/spiel"],
}


def stored(server, visitor, **changes):
    """What the server has of this visitor, after these changes."""
    method = "POST" if changes else "GET"
    return server.request(method, "/api/me", visitor.secret, json=changes or None).json()


def named(visit, name, **options):
    visitor = visit("/me", **options)
    visitor.submit("name", name)
    expect(visitor.find(".toast")).to_have_text(visitor.text("me.name.saved", name=name))
    return visitor


def code_of(visitor, action):
    visitor.act(action)
    code = visitor.find("dialog .code").inner_text()
    visitor.page.keyboard.press("Escape")
    return code


def link_path(visitor):
    return visitor.find('dialog [name="link"]').input_value().removeprefix(visitor.origin)


def linked(visit, first, **options):
    second = visit("/me", secret=False, **options)
    second.submit("code", code_of(first, "link"))
    second.confirm()
    expect(second.find("#devices li")).to_have_count(2)
    return second


def with_old_storage(visitor, **changes):
    text = json.dumps({"version": 1, "settings": OLD_STORAGE | changes})
    visitor.page.evaluate("text => localStorage.setItem('stammtisch.settings', text)", text)
    return visitor


def test_a_name_is_changed_on_the_me_page_and_at_the_table(sit, visit, server):
    visitor, clients = sit(Gilten(players=2).deal(seed=1), table={"names": {0: "Hnas"}})
    other = visit(f"/t/{visitor.table_id}", secret=clients[1].secret)
    plate = other.find('.seat[data-seat="0"] .name')
    visitor.menu("rename")
    expect(visitor.find('dialog [name="name"]')).to_have_value("Hnas")
    visitor.submit("name", "Hans")
    expect(plate).to_have_text("Hans")

    visitor.menu("settings")
    visitor.act("me")
    expect(visitor.find('[name="name"]')).to_have_value("Hans")
    visitor.excused = ("400",)
    visitor.submit("name", "\u3164\u200e")
    expect(visitor.find(".toast")).to_have_text(visitor.text("error.name_invisible"))
    visitor.submit("name", "Hans-Jörg")
    expect(plate).to_have_text("Hans-Jörg")


def test_a_page_with_an_old_name_does_not_send_it(visit, server):
    visitor = named(visit, "Hnas").open("/")
    stored(server, visitor, name="Hans")
    visitor.tap('[data-game="gilten"] [value="friends"]')
    expect(visitor.find(".seating strong").first).to_have_text("Hans")

    guest = named(visit, "Uwe").open(f"/t/{visitor.table_id}")
    guest.tap(".arrival button")
    expect(visitor.find(".seating")).to_contain_text("Uwe")
    assert guest.wire("sent", "sit") == [{"type": "sit"}]


def test_an_empty_phone_gets_everything_by_typing_a_code(visit, server):
    old = named(visit, "Hans", language="de")
    deal = miscalled(deals=1)
    as_played(server, deal.game.match_from(deal), old.secret)
    server.request("POST", "/api/slates", old.secret, json={"game": "gilten", "names": ["Wir", "Ihr"]})
    stored(server, old, settings={"speed": "slow"}, lessons=["gilten/spiel"])
    code = code_of(old, "link")

    new = visit(secret=False, language="de", size=SMALL_PHONE)
    expect(new.find("#returning")).to_be_in_viewport()
    new.tap("#returning")
    expect(new.find('[name="code"]')).to_be_focused()
    new.excused = ("400",)
    new.submit("code", "AAAA AAAA")
    expect(new.find("#code-refusal")).to_have_text(new.text("error.bad_code"))
    new.submit("code", code.lower())
    expect(new.find("dialog h2")).to_have_text("Bist du Hans?")
    new.confirm()
    new.tap("#joined a")

    for device in (new, old.open("/")):
        expect(device.find(".my-tables a")).to_have_count(1)
        expect(device.find("#returning")).to_be_hidden()
        expect(device.open("/slate").find("#my-slates a")).to_have_count(1)
        expect(device.open("/record").find('[data-count="matches"] dd')).to_have_text("1")
        expect(device.open("/learn/gilten").find("[data-done]")).to_have_count(1)
        device.act("preferences")
        expect(device.find('[name="speed"][value="slow"]')).to_be_checked()


def test_a_link_that_reaches_someone_else_joins_nobody_unasked(visit, server):
    hans, uwe = named(visit, "Hans"), named(visit, "Uwe")
    hans.act("link")
    path = link_path(hans)
    uwe.open(path)
    expect(uwe.find("dialog")).to_contain_text(uwe.text("me.join.other", name="Uwe"))
    uwe.page.keyboard.press("Enter")  # the focus starts on No
    uwe.find("dialog").wait_for(state="detached")
    assert "link" not in uwe.page.url
    assert (stored(server, uwe)["name"], len(stored(server, hans)["devices"])) == ("Uwe", 1)

    hans.page.keyboard.press("Escape")
    expect(hans.open(path).find(".toast")).to_have_text(hans.text("me.join.already"))
    tablet = visit(path, secret=False)
    tablet.confirm()
    expect(tablet.find('[name="name"]')).to_have_value("Hans")


def test_a_seat_is_played_from_two_devices(sit, visit):
    old, _ = sit(Gilten().deal(seed=1), seat=1, table={"names": {1: "Hans"}})
    hand = old.hand
    old.menu("transfer")
    new = visit(link_path(old), secret=False)
    expect(new.find("dialog h2")).to_have_text("Are you Hans?")
    assert not new.hand
    new.confirm()
    expect(new.find("button.hand-card")).to_have_count(5)
    assert new.hand == old.hand == hand
    assert "claim" not in new.page.url


def test_the_printed_recovery_code_replaces_a_lost_phone(visit, server):
    lost = named(visit, "Hans", origin=f"http://{INSECURE_HOST}:{server.port}")
    server.create(lost.secret, game="gilten")
    first = code_of(lost, "recovery")
    expect(lost.find('[data-action="recovery"]')).to_have_text(lost.text("me.recovery.replace"))
    lost.act("recovery")
    lost.confirm()
    code = lost.find("dialog .code").inner_text()
    lost.page.emulate_media(media="print")
    paper = lost.find("body").inner_text()
    assert all(words in paper for words in (code, f"{lost.origin}/me", "Hans"))
    assert lost.find("button:visible").count() == 0
    expect(lost.find("dialog img")).to_be_visible()

    new = visit("/me", secret=False)
    new.excused = ("400",)
    new.submit("code", first)
    expect(new.find("#code-refusal")).to_have_text(new.text("error.bad_code"))
    new.submit("code", code)
    new.confirm()
    new.tap('#devices li:not([data-this]) [data-action="remove"]')
    new.confirm()
    expect(new.find("#devices li")).to_have_count(1)
    expect(new.find('[data-action="recovery"]')).to_have_text(new.text("me.recovery.replace"))
    assert new.find('#devices [data-action="remove"]').count() == 0
    expect(new.open("/").find(".my-tables a")).to_have_count(1)
    assert stored(server, lost)["name"] is None


def test_removing_the_device_that_made_the_recovery_code_warns_of_its_loss(visit):
    phone = named(visit, "Hans")
    code_of(phone, "recovery")
    tablet = linked(visit, phone)
    tablet.tap('#devices li:not([data-this]) [data-action="remove"]')
    expect(tablet.find("dialog")).to_contain_text(tablet.text("me.device.remove.recovery"))
    tablet.confirm()
    expect(tablet.find('[data-action="recovery"]')).to_have_text(tablet.text("me.recovery.make"))


def test_my_data_is_downloaded_and_deleted(visit, server):
    visitor = named(visit, "Hans")
    tablet = linked(visit, visitor)
    server.create(visitor.secret, game="gilten")
    with visitor.page.expect_download() as download:
        visitor.act("export")
    text = download.value.path().read_text()
    assert json.loads(text)["format"] == "stammtisch-player" and "Hans" in text

    visitor.act("delete")
    visitor.confirm()
    expect(visitor.find(".toast")).to_have_text(visitor.text("me.delete.done"))
    for device in (visitor, tablet.open("/me")):
        expect(device.find('[name="name"]')).to_have_value("")
        assert server.request("GET", "/api/tables", device.secret).json() == {"tables": []}


@pytest.mark.parametrize("connected", [True, False])
def test_a_deleted_name_and_chat_leave_every_screen(sit, visit, connected):
    deal = Gilten(players=2).deal(seed=1, dealer=0)
    visitor, clients = sit(deal, table={"names": {0: "Uwe", 1: "Hildegard"}})
    clients[0].send(type="chat", text="Prost")
    clients[1].move(next(move for move in clients[1].view["legal"] if move.isupper()))
    visitor.settle().page.clock.install()
    visitor.page.clock.pause_at("2100-01-01")  # so that the bubble stays
    clients[1].send(type="chat", text="Geheimnis")
    expect(visitor.find(".bubble").last).to_have_text("Geheimnis")
    if not connected:
        visitor.wire("cut")
        expect(visitor.find("#status")).not_to_be_empty()

    hildegard = visit("/me", secret=clients[1].secret)
    hildegard.act("forget")
    hildegard.confirm()
    expect(hildegard.find(".toast")).to_have_text(hildegard.text("me.forget.done"))
    expect(hildegard.find('[name="name"]')).to_have_value("")
    visitor.wire("mend")
    expect(visitor.find('.seat[data-seat="1"] .name')).to_have_text("Guest")
    assert not re.search("Hildegard|Geheimnis", visitor.page.content())
    expect(visitor.find(".log")).to_contain_text("Uwe: Prost")


def test_a_deleted_name_does_not_come_back_from_the_browser(visit, server):
    visitor = named(visit, "Hans-Jörg")
    lobby = visit(f"/t/{server.create(new_secret(), game='gilten', start=False)}", secret=visitor.secret)
    expect(lobby.find('[name="name"]')).to_have_value("Hans-Jörg")
    visitor.open("/me?again").act("forget")
    visitor.confirm()
    expect(lobby.find('[name="name"]')).to_have_value("")

    visitor.page.go_back()
    expect(visitor.find('[name="name"]')).to_have_value("")
    with_old_storage(visitor).open("/me")
    expect(visitor.find('[name="name"]')).to_have_value("")
    assert stored(server, visitor)["name"] is None


def test_what_the_released_page_stored_is_carried_over_once(visit, server):
    visitor = with_old_storage(visit())
    visitor.context.add_cookies([{"name": "language", "value": "de", "url": server.url}])
    stored(server, visitor, settings={"speed": "fast"})
    expect(visitor.open("/me").find('[name="name"]')).to_have_value("Hans-Jörg")
    me = stored(server, visitor)
    kept = {key: OLD_STORAGE[key] for key in ("sound", "suits", "lastTable")}
    assert me["settings"] == kept | {"speed": "fast", "language": "de"}
    assert me["lessons"] == ["gilten/spiel"]
    assert visitor.page.evaluate("[localStorage.length, document.cookie]") == [0, ""]


@pytest.mark.parametrize(("old", "on_server", "then"), [("Hans", "Uwe", "Uwe"), ("\u3164", None, "")])
def test_an_old_name_that_is_not_wanted_costs_nothing_else(visit, server, old, on_server, then):
    visitor = with_old_storage(visit(), name=old)
    visitor.excused = ("400",)
    stored(server, visitor, name=on_server)
    expect(visitor.open("/me").find('[name="name"]')).to_have_value(then)
    assert stored(server, visitor)["settings"]["suits"] == "french"


def test_name_language_and_lessons_outlast_the_browsers_storage(visit, server):
    visitor = with_old_storage(visit())
    visitor.open("/me").find('[name="name"]').wait_for()
    visitor.tap('[data-language="de"]')
    expect(visitor.find("html")).to_have_attribute("lang", "de")
    visitor.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    visitor.context.clear_cookies(name="language")
    expect(visitor.open("/learn/gilten").find("[data-done]")).to_contain_text("geschafft")
    expect(visitor.open("/me").find('[name="name"]')).to_have_value("Hans-Jörg")


@pytest.mark.parametrize(("loads", "language"), [(1, "de"), (100, "en")], ids=["once", "always"])
def test_a_page_load_without_the_cookie_keeps_the_player(sit, server, monkeypatch, loads, language):
    visitor, clients = sit(Gilten().deal(seed=1))
    hand, address, receive, withheld = visitor.hand, visitor.page.url, Guard.__call__, []
    stored(server, visitor, settings={"language": "de"})
    visitor.open("/")

    async def without_cookie(guard, scope, *rest):
        if b"text/html" in dict(scope.get("headers", ())).get(b"accept", b"") and len(withheld) < loads:
            withheld.append(scope["path"])
            scope["headers"] = [header for header in scope["headers"] if header[0] != b"cookie"]
        await receive(guard, scope, *rest)

    monkeypatch.setattr(Guard, "__call__", without_cookie)
    visitor.page.goto(address, wait_until="commit")
    expect(visitor.find("button.hand-card")).to_have_count(5)
    expect(visitor.find("html")).to_have_attribute("lang", language)
    assert (visitor.hand, visitor.secret) == (hand, clients[0].secret)
    assert len(withheld) == min(loads, 2)  # one reload for the language, and no more


def test_a_new_browser_has_its_cookie_before_it_opens_a_socket(visit, server):
    host = visit()
    guest = visit(f"/t/{server.create(host.secret, game='gilten', start=False)}", secret=False)
    guest.submit("name", "Uwe")
    expect(guest.find(".seating")).to_contain_text("Uwe")
    assert stored(server, guest)["name"] == "Uwe"


def test_a_setting_that_is_changed_offline_is_saved_later(visit, server):
    visitor = visit()
    visitor.excused = ("ERR_FAILED",)
    visitor.act("preferences")
    visitor.page.route("**/api/me", lambda route: route.abort())
    visitor.find('[name="suits"][value="french"]').check()
    expect(visitor.find(".toast")).to_have_text(visitor.text("preferences.unsent"))
    visitor.page.unroute("**/api/me")
    with visitor.page.expect_response("**/api/me"):
        visitor.open("/")
    assert stored(server, visitor)["settings"] == {"suits": "french"}
