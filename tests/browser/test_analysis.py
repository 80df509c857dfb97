"""On a small phone: entering a position, comparing moves in a replay, and the day's deals and puzzle."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gilten
from tests.browser.visitor import DEAL_OVER, SMALL_PHONE
from tests.support.finished import as_played, miscalled, played_out


def look(visitor, name):
    assert visitor.layout_faults() + visitor.accessibility_faults() == [], name


def pick(visitor, place, cards):
    visitor.tap(f'[data-place="{place}"]')
    for card in cards.split():
        visitor.tap(f'[data-pick="{card}"]')
    if visitor.find("dialog[open]").count():
        visitor.act("done")
    visitor.find("dialog").wait_for(state="detached")


def fill(visitor, name, *numbers):
    for place, number in enumerate(numbers):
        visitor.find(f'input[name="{name}"]').nth(place).fill(str(number))


def test_a_gaigel_position_is_entered_analysed_shared_and_played_out(visit):
    visitor = visit(language="de", size=SMALL_PHONE)
    visitor.excused = ("400",)
    visitor.tap('a[href="/position/gaigel"]')
    visitor.tap('[data-trump="L"]')
    pick(visitor, "hand", "HO ST SK EA EK")
    look(visitor, "editor")
    pick(visitor, "trick", "HK")
    visitor.find('[name="tricks_played"]').select_option("1")
    fill(visitor, "augen", 0, 90)
    visitor.tap(".form-foot button")
    expect(visitor.find(".refusal")).to_contain_text("Fehlt eine Meldung?")
    visitor.page.keyboard.press("Escape")
    fill(visitor, "augen", 0, 17)
    for players in "2", "4":
        visitor.find('[name="players"]').select_option(players)
    visitor.tap(".more > summary")
    visitor.tap('[data-key^="signs"] summary')
    visitor.find('[name="signs 2 trump_ace"]').check()
    look(visitor, "more")
    visitor.tap(".form-foot button")
    expect(visitor.find("[data-choice]").first).to_contain_text("Dein Partner macht den Stich")
    look(visitor, "result")
    visitor.act("share")
    link = visitor.find('input[name="link"]').input_value()

    friend = visit(link.removeprefix(visitor.origin))
    expect(friend.find('[data-place="hand"] .card')).to_have_count(5)
    expect(friend.find('input[name="augen"]').last).to_have_value("17")
    friend.tap(".form-foot button")
    friend.act("play")
    friend.page.wait_for_url("**/t/*")
    assert sorted(friend.settle().hand) == ["EA", "EK", "HO", "SK", "ST"]
    assert friend.play(until=DEAL_OVER) > 0


def test_a_gilten_position_with_a_bet_is_entered_and_survives_a_reload(visit):
    visitor = visit("/position/gilten", language="de", size=SMALL_PHONE)
    visitor.tap('[data-trump="H"]')
    visitor.tap('[data-place="hand"]')
    visitor.tap('[data-pick="EA"]')
    expect(visitor.find('[data-pick="EA"]')).to_be_disabled()
    look(visitor, "picker")
    visitor.tap(".chosen button")
    visitor.act("done")
    pick(visitor, "hand", "HA EA LA")
    fill(visitor, "tricks", 1, 1)
    fill(visitor, "score", 3, 5)
    visitor.find('[name="bet"]').select_option(label="Gegner vor dir: Gleich")
    visitor.page.reload()
    visitor.tap(".form-foot button")
    expect(visitor.find("[data-choice]").first).to_contain_text("Bei Gleich liegst du fast immer vorn")
    expect(visitor.find("[data-choice]")).to_have_count(4)
    visitor.open("/position/gaigel#v=1&position=%7B%22hand%22%3A7")
    expect(visitor.find(".toast")).to_have_text(visitor.text("editor.bad_link"))


def test_in_a_replay_any_move_is_compared_tried_and_taken_back(visit, server):
    deal = miscalled()
    client = as_played(server, deal.game.match_from(deal))
    path = f"/replay/{client.table['match_id']}/1#{len(deal.steps) - 1}"
    visitor = visit(path, secret=client.secret, language="de", size=SMALL_PHONE).settle()
    expect(visitor.find(".prompt")).to_contain_text("Es sind erst 76 Augen, nicht 101.")
    look(visitor, "replay")
    visitor.act("compare")
    expect(visitor.find('[data-choice="aus"]')).to_contain_text("(gespielt)")
    expect(visitor.find('[data-choice="HA"] .open')).to_contain_text("%")
    expect(visitor.find(".holding li")).to_have_count(5)
    look(visitor, "compare")
    visitor.tap('[data-choice="HA"]')
    visitor.wait_for_any('.played [data-card="HA"]')
    visitor.act("compare")
    visitor.tap('[data-choice="ST"]')
    expect(visitor.find('.seat[data-seat="0"]')).to_contain_text("97")
    visitor.settle()
    look(visitor, "variation")
    for cards in 1, 0:
        visitor.act("take_back")
        expect(visitor.find(".played")).to_have_count(cards)
    expect(visitor.find(".prompt")).to_contain_text("nicht 101")


def test_a_move_tried_while_the_review_arrives_stays_and_a_crowded_table_keeps_its_tools(visit, server):
    deal = played_out(Gilten().deal(3), 3)
    client, held = as_played(server, deal.game.match_from(deal)), []
    visitor = visit(secret=client.secret, language="de", size=SMALL_PHONE)
    visitor.page.route("**/review?*", lambda route: held.append(route))
    visitor.open(f"/replay/{client.table['match_id']}/1#5").settle()
    assert visitor.layout_faults() == []
    visitor.act("compare")
    visitor.find("[data-choice]").first.wait_for()
    visitor.page.unroute("**/review?*")
    visitor.find(".backdrop .chart").wait_for(state="attached")
    visitor.tap("button[data-choice]")
    expect(visitor.find(".prompt")).to_contain_text("Nur ausprobiert")


@pytest.mark.parametrize(("game", "deals"), [("gaigel", 1), ("gilten", 3)])
def test_the_days_deals_and_puzzle_are_played(visit, game, deals):
    visitor, section = visit(language="de", size=SMALL_PHONE), f'[data-game="{game}"]'
    visitor.tap('a[href="/daily"]')
    for _ in range(deals):
        visitor.tap(f'{section} [data-action="play"]')
        visitor.page.wait_for_url("**/t/*")
        visitor.settle().play(until=DEAL_OVER)
        visitor.tap('.interval a[href="/daily"]')
    expect(visitor.find(f"{section} [data-points]")).to_contain_text(["Meister:"] * deals)
    if deals == 3:
        expect(visitor.find(".total")).to_contain_text("Platz 1 von 1")
        assert visitor.find('input[name="link"]').input_value().endswith("/daily")
        visitor.find(".total").scroll_into_view_if_needed()
    look(visitor, f"daily-{game}")

    visitor.tap(f'{section} [data-action="puzzle"]')
    visitor.page.wait_for_url("**/puzzle/*")
    visitor.settle().act("past")
    expect(visitor.find(".past li").first).to_contain_text("deck")
    visitor.page.keyboard.press("Escape")
    visitor.tap("[data-move]:not([aria-disabled])")
    expect(visitor.find("[data-best]")).to_have_count(1)
    look(visitor, f"solved-{game}")
    visitor.tap('dialog a[href="/daily"]')
    expect(visitor.find(f'{section} [data-action="puzzle"]')).to_contain_text("Aufgabe des Tages:")
