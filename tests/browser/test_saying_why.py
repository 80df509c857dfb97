"""The table says who got what and why, and explains a custom when it is first met."""

from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from tests.browser.test_taps import HANDS, after_a_trick, showdown
from tests.browser.visitor import DEAL_OVER
from tests.support.deals import set_deal


def test_a_gigackel_is_named_with_its_cause_and_explained_once_with_the_rule_and_a_way_back(sit):
    deal = after_a_trick()
    deal.play("aus")
    visitor, _ = sit(deal, language="de")
    count_up = visitor.find(".count-up")
    expect(count_up).to_contain_text("Untergaigelt: Du hast „Aus!“ gesagt, mit 15 statt 101 Augen.")
    expect(count_up).to_contain_text("Ein Gigackel (V) für euch: verzählt.")
    expect(visitor.find('[data-custom="gigackel"]')).to_be_in_viewport(ratio=1)
    visitor.tap(".in-full summary")
    expect(count_up).to_contain_text("Du machst einen Stich mit 15 Augen")
    visitor.tap('[data-custom="gigackel"] a')
    expect(visitor.find("#match")).to_be_in_viewport()
    visitor.tap("#back-to-table")
    with visitor.page.expect_response("**/api/me"):
        visitor.wait_for_any(DEAL_OVER)
        visitor.page.keyboard.press("Escape")
    visitor.page.reload()
    expect(count_up).to_contain_text("Gigackel")
    expect(visitor.find("[data-custom]")).to_have_count(0)


def test_only_a_figure_that_won_by_its_cards_is_ringed_and_the_slate_keeps_up(sit):
    deal = set_deal(Gilten(players=2), ["EA LA HA S8 ET", "E7 L7 HK HO S9"], "H9")
    deal.play("bet:gleich", 1)
    deal.play("gut", 0)
    visitor, clients = sit(deal)
    visitor.act("slate")
    expect(visitor.find(".slate-dialog svg[aria-label]")).to_have_attribute(
        "aria-label", "Playing to 11. You: 0. Guest 2: 1."
    )
    visitor.page.keyboard.press("Escape")
    clients[0].move("bet:spiel")
    clients[1].sync().move("gut")
    expect(visitor.find(".figure-points li").first).to_have_text(
        "Gleich: 1 point for Guest 2. You said “Gut”."
    )
    ringed = visitor.find('.laid-down [data-figures]:not([data-figures=""]) .card')
    assert ringed.evaluate_all("cards => cards.map(card => card.dataset.card)") == ["HK", "HO"]


def test_a_button_that_is_missing_says_why(sit):
    visitor, _ = sit(after_a_trick("EA L7", needs_trick="own"), 2)
    expect(visitor.find('[data-move="meld:L"]')).to_contain_text("needs your own trick")
    visitor.find('[data-move="meld:L"]').click(force=True)
    expect(visitor.find(".prompt")).to_contain_text(visitor.text("illegal.needs_own_trick"))


def test_signs_say_what_they_claim_wait_for_each_other_and_stay_in_the_list(sit):
    deal = set_deal(Gaigel(), HANDS, "SU", "HO HO S7 HT")
    visitor, clients = sit(deal, 2, language="de")
    visitor.page.clock.install()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now() / 1000 + 1"))
    for sign in "herz", "eichel":
        clients[0].send(type="sign", name=sign)
    bubble = visitor.find('[data-seat="0"] .bubble')
    expect(visitor.find(".log")).to_contain_text("Ich habe das Eichel-Ass")
    visitor.page.clock.run_for(2000)
    expect(bubble).to_have_text("Ich habe das Herz-Ass")
    visitor.page.clock.run_for(1000)
    expect(bubble).to_have_text("Ich habe das Eichel-Ass")
    visitor.page.clock.resume()
    visitor.act("understood")
    clients[0].move("open:elfen")
    clients[0].move("HA")
    visitor.wait_for_any('.played [data-card="HA"]')
    visitor.act("signs")
    expect(visitor.find(".signs li")).to_contain_text(["Herz-Ass", "Eichel-Ass"])
    expect(visitor.find('[data-sign="schellen"]')).to_contain_text("Zehner oder Paar in Trumpf")
    expect(visitor.find("[data-custom]")).to_have_count(0)


def test_the_showdown_and_gestrichen_explain_themselves(sit):
    for deal, custom in (showdown(), "showdown"), (Gilten().deal(seed=1, score=(10, 3)), "gestrichen"):
        visitor, _ = sit(deal)
        expect(visitor.find(".aside [data-custom]")).to_contain_text(visitor.text(f"custom.{custom}"))
        for part in ".tools", ".aside", ".trick", ".prompt", ".hand":
            expect(visitor.find(part)).to_be_in_viewport(ratio=0.95)
    expect(visitor.find('.figure[data-key="spiel"]')).to_contain_text("wins as it is")
    expect(visitor.find(".prompt")).not_to_contain_text("bet")


def test_the_umschlag_is_shown_at_a_table_that_starts_at_once(visit, server):
    visitor = visit()
    server.stack(dealer=1)
    table_id = server.create(visitor.secret, game="gaigel", settings={"umschlag": True})
    expect(visitor.open(f"/t/{table_id}").find(".log")).to_contain_text("Umschlag")


def test_the_rule_page_follows_the_tables_target_and_the_players_suits(visit, server):
    visitor = visit()
    server.request("POST", "/api/me", visitor.secret, json={"settings": {"suits": "french"}})
    visitor.open("/rules/gilten?target=15")
    expect(visitor.find(".rulebook-lead")).to_contain_text("15 points")
    assert visitor.find('.example-card use:not([href*="french"])').count() == 0
    expect(visitor.find("#back-to-table")).to_be_hidden()


def test_a_replay_keeps_its_position_and_a_retry_its_counting_help_and_a_way_back(sit):
    deal = after_a_trick("EA L7")
    visitor, clients = sit(deal, table={"settings": {"counting_help": True}})
    clients[2].move("aus")
    visitor.find(DEAL_OVER).wait_for()
    visitor.open(f"/replay/{clients[0].table['match_id']}/1#4").settle().act("next")
    visitor.page.reload()
    expect(visitor.settle().find(".stepper input")).to_have_value("5")
    visitor.menu("share")
    assert visitor.find('input[name="link"]').input_value().endswith("?seat=0#5")
    visitor.page.keyboard.press("Escape")
    visitor.page.keyboard.press("Escape")
    visitor.act("retry")
    visitor.page.wait_for_url("**/t/*")
    expect(visitor.find(".score.augen")).to_be_visible()
    visitor.settle().menu("retried")
    expect(visitor.settle().find(".stepper input")).to_have_value("5")
    visitor.find(".stepper input").fill("8")
    visitor.tap('[data-move="account"]')
    expect(visitor.find(".account")).to_contain_text("Untergaigelt")
    rows = visitor.open("/").find(".my-tables small")
    expect(rows.first).to_contain_text("Tried again · 4 players · Standard · Deal 1")


def test_after_a_mistake_the_lessons_text_can_be_read_again(visit):
    visitor = visit("/learn/gilten/betting").settle()
    task = visitor.find(".prompt span").inner_text()
    visitor.move("bet:hanger")
    expect(visitor.find(".prompt")).to_contain_text("lowest Hanger")
    visitor.act("task")
    expect(visitor.find(".prompt span")).to_have_text(task)


def test_a_long_name_on_the_slate_is_not_broken_in_the_middle(sit):
    names = {1: "Oberammergauerinnenverein"[:24], 2: "Uwe", 3: "Eva", 4: "Ida"}
    visitor, _ = sit(Gaigel(players=5).deal(seed=1), table={"names": names})
    visitor.act("slate")
    lines = visitor.find(".slate-dialog .slate-name").nth(1).locator("text").all_text_contents()
    assert len(lines) == 1 and lines[0].startswith("Ober")
