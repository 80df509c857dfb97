"""A tap is never lost, doubled or turned into another."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from tests.browser.visitor import DEAL_OVER, MATCH_OVER
from tests.support.deals import set_deal
from tests.support.wire import lobby

HANDS = ["HA EA ET EU E7", "H7 LA LT LU L7", "HU LK LO SK SO", "HU EK EO HT HK"]


def after_a_trick(moves="", **options):
    return set_deal(Gaigel(**options), HANDS, "SU", "HO HO S7 HT", f"open:elfen HA H7 HU HU {moves}")


def showdown():
    deal = set_deal(Gilten(players=2, preset="fiss"), ["EA LA HA S8 ET", "E7 L7 HK HO S9"], "H9")
    deal.play("concede", 1)
    return deal


def moves_of(client):
    return [move for seat, move in client.sync().view["history"] if seat == client.seat]


def test_aus_counts_while_ones_own_card_is_on_its_way(sit):
    visitor, clients = sit(after_a_trick(), motion=True)
    visitor.wire("slow", 1500)
    visitor.tap('[data-move="EA"]')
    visitor.tap('[data-move="aus"]')
    visitor.confirm()
    assert clients[0].until(lambda me: me.phase != "play").view["history"][-2:] == [[0, "EA"], [0, "aus"]]


def test_a_card_tapped_while_the_trick_is_cleared_away_is_played(sit):
    visitor, clients = sit(after_a_trick("EA L7 LK"), motion=True)
    clients[3].move("EO")
    visitor.find(".played[data-won]").wait_for()
    visitor.touch('[data-move="ET"]')
    clients[0].until(lambda me: me.view["history"][-1] == [0, "ET"])


def test_a_second_card_on_a_slow_network_is_not_led_to_the_next_trick(sit):
    visitor, clients = sit(after_a_trick("E7 L7 LK"), 3)
    visitor.wire("slow", 1000)
    visitor.tap('[data-move="EK"]')
    visitor.tap('[data-move="HK"]')
    visitor.settle()
    assert moves_of(clients[3])[-1] == "EK" and clients[3].view["turn"] == 3


def test_the_answers_keep_their_places_and_partner_twice_is_partner_once(sit):
    deal = Gilten().deal(seed=1)
    deal.play("bet:spiel")
    visitor, clients = sit(deal, 1)
    places = "buttons => buttons.map(button => [button.dataset.move, button.offsetLeft])"
    before = visitor.find(".control").evaluate_all(places)
    visitor.touch('[data-move="pass"]', again_after=600)
    visitor.settle()
    assert moves_of(clients[1]) == ["pass"] and visitor.find(".control").evaluate_all(places) == before


def test_cards_laid_in_a_row_all_arrive_and_done_warns_only_of_an_unshown_winner(sit):
    visitor, clients = sit(showdown())
    visitor.tap('[data-move="pass"]')
    expect(visitor.find("dialog.confirm")).to_contain_text("Your Gleich")
    visitor.page.keyboard.press("Escape")
    visitor.wire("slow", 300)
    for move in "EA", "LA", "pass":
        visitor.find(f'[data-move="{move}"]').dispatch_event("click")
    clients[0].until(lambda me: me.view["turn"] != 0)
    assert moves_of(clients[0]) == ["EA", "LA", "pass"]


def test_the_keyboard_finds_a_card_and_never_concede(sit):
    deal = set_deal(Gilten(players=2, preset="fiss"), ["EA LA HA S8 ET", "E7 L7 HK HO S9"], "H9")
    visitor, clients = sit(deal)
    visitor.find('[data-move="S8"]').focus()
    visitor.page.keyboard.press("Enter")
    clients[1].until(lambda me: me.view["turn"] == 1).move("S9")
    clients[1].move("E7")
    visitor.wait_for_any('[data-move="EA"][data-state="playable"]')
    expect(visitor.find(':focus[data-state="playable"]')).to_have_count(1)


def test_typing_goes_on_when_the_match_ends(sit):
    visitor, clients = sit(Gilten(players=2).deal(seed=1))
    visitor.act("chat")
    visitor.page.keyboard.type("Des")
    clients[1].send(type="resign")
    visitor.wait_for_any('[data-move="table:result"]')
    visitor.page.keyboard.type(" war nix")
    expect(visitor.find('input[name="chat"]')).to_have_value("Des war nix")
    visitor.page.keyboard.press("Escape")
    expect(visitor.find(MATCH_OVER)).to_be_visible()
    assert visitor.wire("sent", "ready") == []


def test_auf_dissle_asks_first(sit):
    visitor, clients = sit(set_deal(Gaigel(), ["HA EA ET EU EK", *HANDS[1:3], "HU E7 EO HT HK"], "SU"))
    visitor.tap('[data-move="open:dissle"]')
    expect(visitor.find("dialog.confirm")).to_contain_text("Your sevens so far: 0")
    assert moves_of(clients[0]) == []


def test_the_question_about_aus_closes_with_its_deal(sit):
    visitor, clients = sit(after_a_trick())
    visitor.tap('[data-move="aus"]')
    visitor.find("dialog.confirm[open]").wait_for()
    clients[2].move("aus")
    visitor.find(DEAL_OVER).wait_for()
    expect(visitor.find("dialog.confirm")).to_have_count(0)


@pytest.mark.parametrize("gap", [150, 600])
def test_a_double_tap_in_the_lobby_counts_once_and_answers_no_question(visit, server, gap):
    host, _ = lobby(server, guests=1)
    visitor = visit(f"/t/{host.table['id']}", secret=host.secret)
    visitor.find('input[name="chat"]').fill("Grüß Gott")
    for button in ".chat button", '[data-action="swap"]', '[data-action="leave"]':
        visitor.find(button).first.scroll_into_view_if_needed()
        visitor.touch(button, again_after=gap)
    expect(visitor.find("dialog.confirm[open]")).to_contain_text(visitor.text("menu.leave.lobby"))
    assert host.sync().seat == 1 and len(host.state["chat"]) == 1


def test_a_double_tap_on_rematch_is_no_error(sit):
    visitor, clients = sit(Gilten(players=2).deal(seed=1))
    clients[1].send(type="resign")
    visitor.find(MATCH_OVER).wait_for()
    visitor.wire("slow", 200)
    visitor.touch('[data-action="ready"]', again_after=150)
    expect(visitor.find(".interval [role=status]")).to_be_visible()
    assert len(visitor.wire("sent", "ready")) == 1 and visitor.find(".toast").count() == 0


def test_a_cut_that_the_server_never_took_is_not_held_against_the_deck(visit, server):
    server.stack(dealer=1)
    me, other = server.seat_everyone(Gaigel(players=2))
    visitor = visit(f"/t/{me.table['id']}", secret=me.secret).settle()
    visitor.wire("lose", "cut", "silently")
    visitor.tap('[data-move="table:cut"]')
    [lost] = visitor.wire("sent", "cut")
    visitor.page.reload()
    visitor.settle()
    me.send(type="cut", position=lost["position"] % 40 + 1)
    late = visit(f"/t/{me.table['id']}", secret=other.secret).settle()
    while me.sync().phase == "play":
        mover = (me, other)[me.view["turn"]].sync()
        mover.move(mover.view["legal"][0])
    expect(visitor.find(".verdict")).to_have_attribute("data-verdict", "fair")
    expect(late.find(".verdict")).to_have_attribute("data-verdict", "unwitnessed")


def test_a_move_made_offline_says_that_it_will_be_sent(sit):
    visitor, clients = sit(after_a_trick())
    visitor.excused = ("WebSocket",)
    visitor.wire("cut")
    expect(visitor.find("#status")).not_to_be_empty()
    visitor.tap('[data-move="EA"]')
    expect(visitor.find(".prompt")).to_contain_text(visitor.text("live.pending"))
    visitor.wire("mend")
    clients[0].until(lambda me: me.view["history"][-1] == [0, "EA"])


def test_a_preset_asks_before_it_replaces_house_rules(visit):
    visitor = visit("/new/gaigel")
    visitor.tap("details summary")
    visitor.find('select[name="last_trick"]').select_option("0")
    visitor.find('input[value="kitchen"]').dispatch_event("click")
    visitor.find("dialog.confirm[open]").wait_for()
    visitor.page.keyboard.press("Escape")
    expect(visitor.find('input[name="preset"]:checked')).to_have_count(0)
    expect(visitor.find('select[name="last_trick"]')).to_have_value("0")


def test_a_tables_changed_rules_are_shown_to_guests_and_remembered_for_the_host(visit, server):
    host, guest = lobby(server, guests=1)
    hosting, invited = (visit(f"/t/{host.table['id']}", secret=one.secret) for one in (host, guest))
    hosting.act("configure")
    hosting.tap("dialog details summary")
    hosting.find('select[name="last_trick"]').select_option("0")
    with hosting.page.expect_response("**/api/me"):
        hosting.tap("dialog .dialog-foot button")
    expect(invited.find(".changed-rules")).to_contain_text(hosting.text("option.last_trick"))
    expect(hosting.open("/new/gaigel").find('select[name="last_trick"]')).to_have_value("0")


def test_the_speed_chosen_on_the_start_page_applies_at_ones_own_table(visit, server):
    visitor = visit()
    table_id = server.open_table(Gilten(), Gilten().deal(seed=1), {0: visitor.secret})
    visitor.act("preferences")
    with visitor.page.expect_response("**/api/me"):
        visitor.find('input[value="slow"]').dispatch_event("click")
    visitor.open(f"/t/{table_id}").settle()
    server.client(table_id, visitor.secret).until(lambda me: me.table["settings"]["speed"] == "slow")
