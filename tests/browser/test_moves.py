"""Every kind of move has a control that works, and the table guards against slips."""

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel, Gilten
from stammtisch.core.errors import IllegalMove
from stammtisch.games import GAMES
from tests.browser.positions import cards_in, may_play_a_card, on_turn, position
from tests.support.deals import melding_at_any_time


def out_of_turn(view):
    return not on_turn(view)


def proposes(value):
    return lambda view: (view["bet"] or {}).get("value") == value


def in_showdown(view):
    return view["phase"] == "showdown" and not view["bet"]


def no_bet(view):
    return view["phase"] == "tricks" and not view["bet"]


# Moves with another meaning or control in some situation: (move, situation, whether the page asks first).
SITUATIONS = {
    "gaigel": [
        ("card", lambda view: view["trick"] and view["trick"][0]["face_down"], False),
        ("card", lambda view: view["melding"], False),
        ("card", lambda view: not view["stock_open"], False),
        ("meld:L", out_of_turn, False),
        ("aus", out_of_turn, True),
    ],
    "gilten": [
        ("card", no_bet, False),
        ("card", in_showdown, False),
        ("pass", lambda view: in_showdown(view) and view["hand"] == [], False),
        ("pass", lambda view: view["bet"], False),
        ("bet:gleich", in_showdown, False),
        ("bet:hanger", lambda view: no_bet(view) and out_of_turn(view), False),
        ("bet:spiel", proposes(2), False),
        ("bet:spiel", proposes(7), True),
        ("hold", proposes(8), True),
        ("hold", lambda view: out_of_turn(view) and proposes(2)(view), False),
        ("gut", out_of_turn, False),
        ("gut", lambda view: view["gut_loses_match"], True),
        ("bet:gleich", lambda view: no_bet(view) and not view["mine"]["gleich"], False),
        ("hold", lambda view: view["mine"].get(view["bet"]["figure"]) == [], False),
        ("concede", out_of_turn, True),
    ],
}


def offered(view, kind):
    return cards_in(view["legal"]) if kind == "card" else [kind] * (kind in view["legal"])


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_move_is_made_by_tapping(visit, server, name):
    calls = [move for move in GAMES[name].moves if not cards_in([move])]
    plain = [(move, on_turn, move in ("aus", "concede", "open:dissle")) for move in calls]
    visitor = visit()
    for kind, situation, asks in plain + SITUATIONS[name]:
        deal, seat = position(name, lambda view, k=kind, s=situation: offered(view, k) and s(view))
        move = offered(deal.view(seat).to_dict(), kind)[0]
        moves_before = len(deal.steps)
        client = server.seat_everyone(deal.game, deal)[seat]
        visitor.become(client.secret)
        assert visitor.open(f"/t/{client.table['id']}").move(move) == asks, move
        client.until(lambda client, before=moves_before: len(client.view["history"]) > before)
        assert client.view["history"][-1] == [seat, move]
        visitor.settle()
        if move == "reserve":
            expect(visitor.find(".stock .reserved")).to_have_count(1)
            visitor.move("rob")
            expect(visitor.find(".stock .reserved, .claim")).to_have_count(0)
        server.close_clients()


@pytest.mark.parametrize("knock", [False, True])
def test_the_cutter_cuts_or_knocks_and_the_deck_is_checked(visit, server, knock):
    server.stack(dealer=1)
    visitor = visit()
    table_id = server.open_table(Gaigel(players=2, out="auto"), people={0: visitor.secret})
    watcher = server.client(table_id)
    visitor.open(f"/t/{table_id}").move("table:knock" if knock else "table:cut")
    watcher.until(lambda client: client.phase != "cut")
    assert {"type": "cut", "seat": 0, "knock": knock} in watcher.events
    visitor.play(until=".verdict")
    expect(visitor.find(".verdict")).to_have_attribute("data-verdict", "fair")


def test_a_card_that_may_not_be_played_is_dimmed_and_says_why(sit):
    deal, seat = position(
        "gaigel", lambda view: may_play_a_card(view) and set(view["hand"]) - set(view["legal"])
    )
    view = deal.view(seat).to_dict()
    barred = next(card for card in view["hand"] if card not in view["legal"])
    with pytest.raises(IllegalMove) as refusal:
        deal.check(barred, seat)
    visitor, clients = sit(deal, seat, language="de")

    card = visitor.find(f'[data-move="{barred}"]').first
    expect(card).to_have_attribute("data-state", "barred")
    card.click(force=True)
    expect(visitor.find(".prompt")).to_contain_text(
        visitor.text(refusal.value.key, **refusal.value.arguments)
    )
    assert clients[seat].sync().view["hand"] == view["hand"]


def test_a_face_down_card_leaves_the_hand_at_once_and_the_trick_stays_to_be_read(sit):
    def completes_a_hidden_trick(view):
        return on_turn(view) and len(view["trick"]) == 3 and view["trick"][0]["face_down"]

    deal, seat = position("gaigel", completes_a_hidden_trick, players=4)
    visitor, clients = sit(deal, seat)
    visitor.page.clock.install()
    visitor.page.clock.pause_at("2100-01-01")
    visitor.tap('.hand-card[data-state="playable"]')
    visitor.page.clock.run_for(50)
    expect(visitor.find('.played [data-card="back"]')).to_have_count(4)
    assert len(visitor.hand) == 4

    visitor.page.clock.run_for(1000)
    winner = clients[seat].sync().view["last_trick"]["winner"]
    expect(visitor.find(".played[data-won]")).to_have_attribute("data-seat", str(winner))
    assert visitor.find('.played .card:not([data-card="back"])').count() == 4


def test_a_pair_melded_out_of_turn_is_shown_as_owed_until_one_of_it_is_played(sit, visit):
    visitor, clients = sit(melding_at_any_time(), 2, language="de", size=(320, 568))
    opponent = visit(f"/t/{visitor.table_id}", secret=clients[1].secret).settle()
    expect(visitor.find(".prompt")).to_contain_text("Du darfst schon jetzt melden.")
    visitor.move("meld:L")
    expect(visitor.find(".prompt")).to_contain_text("Dein Schippe-Paar ist als Nächstes fällig.")
    expect(visitor.find('[data-move^="meld:"]:not([aria-disabled])')).to_have_count(0)
    expect(opponent.find('.seat[data-seat="2"] .claim')).to_have_text("owes Laub")
    clients[0].sync().move("EA")
    opponent.move("L7")
    expect(visitor.find(".prompt")).to_contain_text("Spiel jetzt Schippe-König oder -Ober.")
    expect(visitor.find('.hand-card[data-state="playable"]')).to_have_count(2)
    visitor.move("LO")
    expect(opponent.find(".claim")).to_have_count(0)


def test_a_double_tap_plays_one_card(visit, server):
    def ends_and_wins_a_trick(view):
        return may_play_a_card(view) and len(view["trick"]) == 1 and view["stock_open"] and view["last_trick"]

    deal, seat = position("gaigel", ends_and_wins_a_trick, players=2)
    client = server.seat_everyone(deal.game, deal)[seat]
    moves_before = len(client.view["history"])
    visitor = visit(f"/t/{client.table['id']}", secret=client.secret).settle()
    visitor.find('.hand-card[data-state="playable"]').first.dblclick()
    visitor.settle()
    assert len(client.sync().view["history"]) == moves_before + 1


def test_a_stray_double_tap_does_not_call_aus(sit):
    deal, seat = position("gaigel", lambda view: "aus" in view["legal"])
    visitor, clients = sit(deal, seat)
    visitor.touch('[data-move="aus"]', again_after=300)
    expect(visitor.find("dialog.confirm[open]")).to_be_visible()
    assert clients[seat].sync().phase == "play"


def test_a_person_answers_before_their_bot_partner_unless_they_hand_over(visit, server):
    game = Gilten()
    deal = game.deal(seed=1, dealer=0)
    deal.play("bet:spiel", 1)
    visitor = visit()
    table_id = server.open_table(game, deal, {0: visitor.secret})
    watcher = server.client(table_id)
    visitor.open(f"/t/{table_id}").wait_for_any('[data-move="hold"]')
    assert watcher.sync().view["history"] == [[1, "bet:spiel"]]
    expect(visitor.find(".table[data-my-turn] .seat[aria-current]")).to_have_attribute("data-seat", "0")
    visitor.move("table:hand_over")
    watcher.until(lambda client: len(client.view["history"]) > 1)
    assert watcher.view["history"][1][0] == 2


def test_the_last_trick_can_be_looked_at_again(sit):
    deal, seat = position("gaigel", lambda view: view["last_trick"] and not view["result"], players=4)
    visitor, clients = sit(deal, seat)
    visitor.act("last-trick")
    shown = visitor.find(".card-list .card").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert shown == [played["card"] for played in clients[seat].view["last_trick"]["cards"]]


def test_a_sign_reaches_the_partner_and_not_an_opponent_who_misses_it(sit, visit):
    table = {"settings": {"catch_chance": 0}, "names": {0: "Uwe"}}
    signer, clients = sit(Gilten().deal(seed=1), table=table)
    partner = visit(f"/t/{signer.table_id}", secret=clients[2].secret).settle()
    signer.act("signs")
    signer.tap('[data-sign="trump_ober"]')
    expect(partner.find(".log")).to_contain_text("Uwe signs: “I have the trump Ober.”")
    assert clients[1].sync().view["signs"] == []
    partner.act("signs")
    expect(partner.find("dialog li")).to_have_text("Uwe signs: “I have the trump Ober.”")


@pytest.mark.parametrize("counting_help", [False, True])
def test_augen_are_shown_only_with_counting_help(sit, counting_help):
    deal, seat = position("gaigel", lambda view: "aus" in view["legal"], players=4)
    visitor, _ = sit(deal, seat, table={"settings": {"counting_help": counting_help}})
    augen = [str(count) for count in deal.view(seat).to_dict()["augen"]]
    assert visitor.find(".augen .name").all_inner_texts() == (["We", "They"] if counting_help else [])
    assert sorted(visitor.find(".augen b").all_inner_texts()) == (sorted(augen) if counting_help else [])
