"""The table fits every screen, also at its most crowded."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from stammtisch import Gaigel
from stammtisch.locale import Speaker
from tests.browser.positions import cards_in, positions
from tests.browser.visitor import DESKTOP, SIZES
from tests.support.server import new_secret

NAMES = ["Hans-Jörg Weißenberger", "Uwe", "Maria Magdalena", "Wwwwwwwwwwwwwwwwwwwwwwww", "Berta", "Karl"]


def calls(view):
    return len(view["legal"]) - len(cards_in(view["legal"]))


def on_the_table(view):
    return len(view["trick"]) * 10 + len(view.get("melds", ())) * 3 + sum(view["tricks"])


def laid_out(view):
    return sum(map(len, view.get("rows", ()))) + 2 * len(view.get("melds", ())) + calls(view)


# Each measure picks the position in which one part of the table is at its largest.
CROWDING = [
    lambda view: (on_the_table(view), calls(view)),
    lambda view: (calls(view) * bool(view["trick"]), on_the_table(view)),
    lambda view: (calls(view) * (not view["history"]), 0),
    lambda view: (laid_out(view), 0),
]


def crowded_positions(name, players):
    best = [((-1, -1), None)] * len(CROWDING)
    for deal in positions(name, players=players):
        if deal.turn is not None:
            view = deal.view(deal.turn).to_dict()
            for index, measure in enumerate(CROWDING):
                if measure(view) > best[index][0]:
                    best[index] = (measure(view), deal.copy())
    return [deal for _, deal in best]


@pytest.mark.parametrize(
    ("name", "players"), [("gaigel", players) for players in range(2, 7)] + [("gilten", 2), ("gilten", 4)]
)
def test_everything_is_visible_and_nothing_overlaps(visit, server, name, players):
    visitor = visit(language="de")
    faults = []
    for number, deal in enumerate(crowded_positions(name, players)):
        table = {"names": dict(enumerate(NAMES)), "settings": {"counting_help": True}}
        client = server.seat_everyone(deal.game, deal, **table)[deal.turn]
        visitor.become(client.secret)
        visitor.open(f"/t/{client.table['id']}").settle().dismiss_notes()
        expect(visitor.find(".hand .card")).to_have_count(len(client.view["hand"]))
        for played in client.view["trick"]:
            expect(
                visitor.find(f'.played[data-seat="{played["seat"]}"], .row [data-card="{played["card"]}"]')
            ).to_be_visible()
        expect(visitor.find(".trump")).to_contain_text(
            Speaker("de", deal.game.pattern).text(f"suit.{client.view['trump']}")
        )
        expect(visitor.find(".seat[aria-current]")).to_have_attribute("data-place", "bottom")
        for size in SIZES:
            visitor.resize(size)
            assert all(visitor.find(part).is_visible() for part in (".hand", ".trick", ".trump", ".prompt"))
            faults += [f"position {number} at {size}: {fault}" for fault in visitor.layout_faults()]
    assert not faults, "\n".join(faults)


def test_five_buttons_at_once_fit_a_table_of_six(sit):
    game = Gaigel(players=6)
    hand, turn_up, diss = ["EA", "SK", "SO", "LK", "LO"], "HK", "H7"
    rest = list((Counter(game.deal(seed=1).deck) - Counter([*hand, turn_up, diss])).elements())
    deal = game.deal(deck=[*hand, *rest[:25], turn_up, diss, *rest[25:]], dealer=5, knock=True)
    deal.play("open:elfen")
    for _ in range(game.players):
        deal.play(cards_in(deal.legal_moves())[0])
    table = {"names": dict(enumerate(NAMES)), "settings": {"counting_help": True}}
    visitor, _ = sit(deal, language="de", table=table)
    expect(visitor.find(".control")).to_have_count(5)
    for size in SIZES:
        visitor.resize(size)
        assert visitor.layout_faults() == [], size


@pytest.mark.parametrize("players", [5, 6])
def test_bots_among_people_fit_and_a_large_screen_shows_whole_names(visit, server, players):
    def crowding(deal):
        view = deal.view(0).to_dict()
        no_bot_can_call_aus = deal.turn is not None and max(view["augen"]) < 101
        return on_the_table(view) * no_bot_can_call_aus

    deal = max((deal.copy() for deal in positions("gaigel", players=players)), key=crowding)
    visitor = visit(language="de")
    other = (deal.turn + 1) % players
    table_id = server.open_table(
        deal.game,
        deal,
        {deal.turn: visitor.secret, other: new_secret()},
        names={other: "Oma Hildegard"},
        settings={"counting_help": True},
    )
    visitor.open(f"/t/{table_id}").settle()
    expect(visitor.find(".plate .role").filter(has_text="Bot")).to_have_count(players - 2)
    for size in SIZES:
        visitor.resize(size)
        assert visitor.layout_faults() == [], size
    visitor.resize(DESKTOP)
    cut_off = "names => names.filter(name => name.scrollWidth > name.clientWidth).map(name => name.innerText)"
    assert visitor.find(".plate .name").evaluate_all(cut_off) == []


@pytest.mark.parametrize(("name", "next_seat_sits"), [("gaigel", "right"), ("gilten", "left")])
def test_seats_follow_the_games_own_direction(sit, name, next_seat_sits):
    visitor, _ = sit(next(positions(name, players=4)), seat=1)
    expect(visitor.find('.seat[data-seat="2"]')).to_have_attribute("data-place", next_seat_sits)
    expect(visitor.find('.seat[data-place="top"]')).to_contain_text("Partner")
