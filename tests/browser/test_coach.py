"""Hints, replay, review and my record, on a phone and in both languages."""

import re

import pytest
from playwright.sync_api import expect

import stammtisch
from stammtisch import Gaigel, Gilten, locale
from tests.browser.positions import may_play_a_card, position
from tests.browser.visitor import DEAL_OVER, PHONE, SIZES
from tests.support.client import play_until
from tests.support.finished import (
    BAD_RECORDS,
    as_played,
    match_of,
    miscalled,
    saved_on_windows,
    strong_hand,
    wait_for_coach,
)
from tests.support.server import new_secret

in_both_languages = pytest.mark.parametrize("language", locale.LANGUAGES)


def faults_of(visitor):
    """axe-core is slow, and both languages have the same markup."""
    return visitor.layout_faults() + (visitor.accessibility_faults() if visitor.language == "de" else [])


def expect_hands(visitor, deal, seat):
    visitor.settle()
    for other, hand in enumerate(deal.hands()):
        cards = visitor.find(".hand .card" if other == seat else f'.seat[data-seat="{other}"] .held .card')
        assert cards.evaluate_all("cards => cards.map(card => card.dataset.card)") == hand


@pytest.mark.parametrize(("language", "name"), [("en", "gaigel"), ("de", "gilten")])
def test_following_a_hint(server, sit, language, name):
    wait_for_coach(server)
    deal, seat = position(name, may_play_a_card, players=4)
    visitor, clients = sit(deal, seat, table={"settings": {"hints": True}}, language=language)
    hint = stammtisch.hint(deal.view(seat))
    visitor.act("hint")
    expect(visitor.find(".prompt")).to_contain_text(hint.name.text(language))
    expect(visitor.find(".prompt")).to_contain_text(hint.reason.text(language))
    assert not faults_of(visitor)
    visitor.tap("button:is(.suggested, :has(.suggested))")
    clients[seat].until(lambda me: len(me.view["history"]) > len(deal.steps))
    assert clients[seat].view["history"][-1] == [seat, hint.move]
    expect(visitor.find(".suggested")).to_have_count(0)


def test_among_people_there_is_no_hint_button_by_default(sit):
    visitor, _ = sit(strong_hand())
    expect(visitor.find('[data-action="hint"]')).to_be_hidden()


@in_both_languages
def test_from_a_lost_deal_to_its_review_and_another_try(server, visit, language):
    wait_for_coach(server)
    deal = strong_hand()
    me = as_played(server, deal.game.match_from(deal))
    visitor = visit(f"/t/{me.table['id']}", secret=me.secret, language=language).settle()
    visitor.move("aus")
    visitor.wait_for_any(DEAL_OVER)
    expect(visitor.find(".interval .why")).to_contain_text("Untergaigelt")
    expect(visitor.find(".log")).to_contain_text(". Untergaigelt")
    visitor.act("replay")
    blunder = visitor.find(f'dialog [data-step="{len(deal.steps)}"]')
    expect(blunder).to_contain_text(visitor.text("review.verdict.blunder"))
    expect(visitor.find("dialog .chart .dot.blunder")).to_have_count(1)
    assert not faults_of(visitor)

    blunder.click()
    best = stammtisch.hint(deal.view(0))
    expect(visitor.find(".prompt")).to_contain_text(
        visitor.text("review.better", move=best.name.text(language))
    )
    expect_hands(visitor, deal, 0)
    assert not faults_of(visitor)

    visitor.act("retry")
    assert visitor.table_id != me.table["id"] and visitor.settle().hand == deal.hands()[0]
    visitor.act("hint")
    expect(visitor.find(".prompt")).to_contain_text(best.name.text(language))
    visitor.tap("button:is(.suggested, :has(.suggested))")
    again = server.client(visitor.table_id, me.secret)
    again.until(lambda again: any(seat == 1 for seat, _ in again.view["history"][len(deal.steps) :]))


@pytest.mark.parametrize(("language", "game"), [("de", Gaigel(players=6)), ("en", Gilten(preset="fiss"))])
def test_a_shared_replay_steps_through_with_all_cards_face_up(server, visit, language, game):
    match = match_of(game, deals=2, seed=5)
    me, deal = as_played(server, match, seat=1), match.deals[1]
    owner = visit(f"/replay/{me.table['match_id']}/1", secret=me.secret, language=language).settle()
    owner.act("menu")
    owner.find('select[name="deal"]').select_option("2")
    owner.page.wait_for_url("**/2?seat=1")
    owner.settle().menu("share")
    link = owner.find('input[name="link"]').input_value()

    friend = visit(link.removeprefix(server.url), language=language)
    expect_hands(friend, deal.at(0), 1)
    for step in range(1, 4):
        friend.act("next")
        expect_hands(friend, deal.at(step), 1)
    friend.act("previous")
    expect_hands(friend, deal.at(2), 1)
    expect(friend.find(".track .chart")).to_be_visible()
    for size in SIZES:
        friend.resize(size)
        assert not friend.layout_faults()
    assert not faults_of(friend)
    friend.resize(PHONE)
    friend.find('input[name="position"]').press("End")
    expect(friend.find(".prompt")).to_contain_text(friend.text("table.deal_over"))


@in_both_languages
def test_my_record_and_saving_and_opening_a_deal(server, visit, language, tmp_path):
    visitor = visit(language=language)
    for seat in (0, 1):
        deal = miscalled(deals=1)
        as_played(server, deal.game.match_from(deal), visitor.secret, seat)
    visitor.tap('a[href="/record"]')
    for name, count in {"matches": "2", "wins": "1", "feat.gigackel_got": "1"}.items():
        expect(visitor.find(f'[data-count="{name}"] dd')).to_have_text(count)
    expect(visitor.find('[data-cards="trumps"] b')).to_have_text("4")
    visitor.act("review")
    expect(visitor.find(".career .chart .dot")).to_have_count(2)
    assert not faults_of(visitor)

    visitor.tap(".matches a")
    with visitor.page.expect_download() as download:
        visitor.settle().menu("save_deal")
    saved = stammtisch.load(download.value.path())
    assert saved.steps == deal.steps

    def choose(content):
        file = tmp_path / "deal.json"
        file.write_bytes(content)
        visitor.find('input[name="record"]').set_input_files(file)

    visitor.open("/record").excused = ("400",)
    expect(visitor.find(".counts")).to_be_visible()
    for spoil, *causes in BAD_RECORDS.values():
        choose(spoil(stammtisch.dumps(saved)).encode())
        expect(visitor.find("#refusal")).to_contain_text(causes[locale.LANGUAGES.index(language)])
    choose(saved_on_windows(saved, "utf-16"))
    visitor.tap('dialog [data-seat="0"]')
    expect_hands(visitor, deal.at(0), 0)


def called_you(visitor):
    names = visitor.settle().find(".plate .name").filter(has_text=re.compile("^You$"))
    return names.evaluate_all("names => names.map(name => Number(name.closest('.seat').dataset.seat))")


def open_file(visitor, file):
    visitor.open("/record").find(".career:not([aria-busy])").wait_for()
    visitor.find('input[name="record"]').set_input_files(file)


def test_only_the_seat_that_one_played_is_called_you_also_in_a_saved_deal(server, visit):
    deal = miscalled(deals=1)
    me = as_played(server, deal.game.match_from(deal), seat=1)
    replay = f"/replay/{me.table['match_id']}/1?seat=0"
    stranger, visitor = visit(replay), visit(replay, secret=me.secret)
    assert (called_you(stranger), called_you(visitor)) == ([], [1])
    stranger.act("review")
    expect(stranger.find("dialog .whose")).to_be_visible()

    with visitor.page.expect_download() as download:
        visitor.menu("save_deal")
    open_file(visitor, download.value.path())
    expect_hands(visitor, deal.at(0), 1)
    assert called_you(visitor) == [1]


@pytest.mark.parametrize(("answer", "you"), [("1", [1]), ("none", [])])
def test_a_file_that_names_no_seat_is_asked_about(visit, tmp_path, answer, you):
    (file := tmp_path / "deal.json").write_text(stammtisch.dumps(miscalled()))
    visitor = visit()
    open_file(visitor, file)
    visitor.tap(f'dialog [data-seat="{answer}"]')
    assert called_you(visitor) == you
    visitor.act("menu")
    other = "0" if you else "1"
    visitor.find('select[name="seat"]').select_option(other)
    expect(visitor.find('.seat[data-place="bottom"]')).to_have_attribute("data-seat", other)
    assert called_you(visitor) == you


@pytest.mark.parametrize("way", ["resign", "leave"])
def test_a_match_that_ends_in_its_first_deal_is_lost_and_has_no_replay(visit, way):
    visitor = visit()
    visitor.tap('[data-game="gilten"] [value="bots"]')
    visitor.settle().play(until=".hand .card")  # whoever is asked to cut has not begun yet
    visitor.settle().menu(way)
    visitor.act("confirm")
    visitor.find(".interval" if way == "resign" else ".start").wait_for()
    expect(visitor.open("/record").find(".matches strong")).to_have_text("Lost")
    expect(visitor.find(".counts dd")).to_have_text(["1", "0", "0"])
    assert visitor.find(".matches a, .luck").count() == 0


def test_deals_stay_with_whoever_played_them(server, visit):
    game, leaver, newcomer = Gaigel(players=2, out="auto"), visit(), visit()
    host = new_secret()
    table_id = server.open_table(game, people={0: host, 1: leaver.secret})
    clients = [server.client(table_id, secret) for secret in (host, leaver.secret)]
    play_until(clients, lambda client: client.phase == "between")
    clients[1].send(type="leave")
    clients[0].send(type="bot", seat=1, level=None)
    clients[1] = server.client(table_id, newcomer.secret)
    clients[1].send(type="sit", name="Otto")
    expect(newcomer.open("/record").find(".career:not([aria-busy])")).to_be_visible()
    assert newcomer.find(".matches a").count() == 0

    play_until(clients, lambda client: client.table["deals_over"] == 2)
    for visitor, number in ((leaver, 1), (newcomer, 2)):
        expect(visitor.open("/record").find('[data-count="deals"] dd')).to_have_text("1")
        visitor.tap(".matches a")
        visitor.page.wait_for_url(f"**/replay/*/{number}")
        assert called_you(visitor) == [1]
