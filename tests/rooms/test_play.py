import hashlib
import random
from collections import Counter

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.rooms.table.chance import Chance
from tests.support.client import play_until
from tests.support.server import LiveServer, new_secret
from tests.support.wire import EVERY_KIND_OF_TABLE, find_deal, gilten_bet, lobby, random_move


def kinds(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize(
    "wishes",
    [{"game": "gaigel", "options": {"players": players, "deals": 1}} for players in (2, 3, 4, 5, 6)]
    + [{"game": "gilten", "preset": "fiss", "options": {"players": players}} for players in (2, 4)],
    ids=str,
)
def test_one_person_plays_a_whole_match_with_bots(server, wishes):
    secret = new_secret()
    me = server.client(server.create(secret, **wishes), secret)
    play_until([me], lambda me: me.phase == "over")
    assert me.table["outcome"]["winner"] == me.table["sheet"]["winner"] is not None
    assert kinds(me.events)[-2:] == ["deal_over", "match_over"]


@pytest.mark.parametrize("game", EVERY_KIND_OF_TABLE, ids=repr)
def test_every_public_event_reaches_every_seat_and_spectators_once(server, game):
    deal, dice = game.deal(seed=3), random.Random(3)
    clients = server.seat_everyone(game, deal)
    watcher = server.client(clients[0].table["id"])
    while deal.result is None:
        move = random_move(deal, dice)
        clients[deal.turn].move(move)
        deal.play(move)
    for client in [*clients, watcher]:
        heard = [event for event in client.sync().events if event["type"] not in ("back", "match_over")]
        assert heard == deal.events(client.seat)
        assert client.view == deal.view(client.seat).to_dict()


def test_a_refused_move_names_the_rule_and_asking_why_plays_nothing(server):
    game = Gilten()
    deal = find_deal(
        game,
        lambda deal: (
            set(deal.view(deal.turn).hand) - set(deal.legal_moves()) and "gut" not in deal.legal_moves()
        ),
    )
    me = server.seat_everyone(game, deal)[deal.turn]
    before = dict(me.state)
    forbidden = next(card for card in me.view["hand"] if card not in me.view["legal"])
    answer = me.answer(me.post(type="why", move=forbidden))
    assert answer["code"] == "illegal.follow_or_trump"
    assert answer["arguments"] == {"suit": me.view["trick"][0]["card"][0]}
    assert me.refusal(type="move", move=forbidden, at=me.at) == "illegal.follow_or_trump"
    assert me.refusal(type="why", move=me.view["legal"][0]) is None
    assert me.sync().state == before


@pytest.mark.parametrize(
    ("preset", "counting_help", "shown"),
    [("standard", False, False), ("standard", True, True), ("learner", False, True)],
)
def test_augen_are_shown_only_where_nobody_has_to_count(server, preset, counting_help, shown):
    game = Gaigel(preset=preset)
    clients = server.seat_everyone(game, game.deal(seed=1), settings={"counting_help": counting_help})
    for client in (clients[0], server.client(clients[0].table["id"])):
        assert (client.view["augen"] is not None) == shown


def race(first, first_move, second, second_move):
    at = first.at
    requests = (
        first.post(type="move", move=first_move, at=at),
        second.post(type="move", move=second_move, at=at),
    )
    codes = [
        client.answer(request).get("code") for client, request in zip((first, second), requests, strict=True)
    ]
    assert set(codes) == {None, "error.stale"}
    made = [[first.seat, first_move], [second.seat, second_move]][codes.index(None)]
    assert first.sync().at == second.sync().at == at + 1
    assert first.view["history"][-1] == second.view["history"][-1] == made


def test_two_bets_at_once_have_one_order_and_both_are_told(server):
    clients = server.seat_everyone(Gilten(), Gilten().deal(seed=1))
    race(clients[0], "bet:spiel", clients[3], "bet:spiel")


def late(clients, first, second):
    """Both (seat, move) are sent for one position, and the second arrives after the first. Its error code."""
    at = clients[0].sync().at
    for seat, move in [first] if isinstance(first, tuple) else first:
        clients[seat].move(move)
    return clients[second[0]].refusal(type="move", move=second[1], at=at)


@pytest.mark.parametrize("caller", [0, 2], ids=["after one's own card", "after the partner's"])
def test_aus_counts_although_a_card_came_first(server, caller):
    game = Gaigel()
    deal = find_deal(game, lambda deal: "aus" in deal.legal_moves() and not deal.state().trick_size)
    clients, seat = server.seat_everyone(game, deal), (deal.turn + caller) % 4
    assert late(clients, (deal.turn, deal.legal_moves()[0]), (seat, "aus")) is None
    assert clients[seat].view["history"][-1] == [seat, "aus"]


CARD = Gilten().deal(seed=1).legal_moves()[0]


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ((0, CARD), (3, "bet:spiel"), None),
        ([(3, "bet:spiel"), (2, "hold")], (0, CARD), None),
        ([(3, "bet:spiel"), (2, "hold")], (0, "bet:spiel"), "error.stale"),  # it would bet three, not two
        ((3, "bet:spiel"), (0, "bet:spiel"), "error.stale"),  # it would be a raise
        ((3, "bet:spiel"), (0, "gut"), "error.stale"),  # there was no bet to answer
        ((3, "bet:spiel"), (0, CARD), "error.stale"),
    ],
)
def test_a_late_move_counts_only_if_it_means_the_same(server, first, second, code):
    assert late(server.seat_everyone(Gilten(), Gilten().deal(seed=1)), first, second) == code


def test_a_late_answer_counts_after_a_pass_but_not_after_a_raise(server):
    assert late(server.seat_everyone(Gilten(), gilten_bet()), (1, "pass"), (3, "gut")) is None
    raised = [(1, "bet:spiel"), (2, "bet:spiel")]
    assert late(server.seat_everyone(Gilten(), gilten_bet()), raised, (3, "gut")) == "error.stale"


def test_a_move_that_is_sent_again_is_made_once_even_across_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        me, other = server.seat_everyone(Gilten(players=2), Gilten(players=2).deal(seed=1))
        message = {"type": "move", "move": "bet:spiel", "at": me.at}
        me.send(**message)
        other.move("bet:spiel")
        server.restart()
        me = server.client(me.table["id"], me.secret)
        assert me.refusal(**message) == "error.double_tap"
        assert len(me.view["history"]) == 2


def test_two_partners_answering_have_one_order_and_both_are_told(server):
    clients = server.seat_everyone(Gilten(), gilten_bet())
    race(clients[1], "hold", clients[3], "gut")


def leads_twin_next(deal):
    twins = [card for card in deal.legal_moves() if deal.view(deal.turn).hand.count(card) == 2]
    if not twins:
        return False
    after = deal.copy()
    after.play(twins[0])
    return after.turn == deal.turn and twins[0] in after.legal_moves()


def test_a_double_tap_never_plays_the_twin_card(tmp_path):
    deal = find_deal(Gaigel(), leads_twin_next)
    twin = next(card for card in deal.legal_moves() if deal.view(deal.turn).hand.count(card) == 2)
    with LiveServer(tmp_path, pace=1000) as server:
        me = server.seat_everyone(Gaigel(), deal)[deal.turn]
        at = me.at
        me.move(twin)
        assert twin in me.view["legal"]
        for seen in (at, me.at):  # whether or not the update arrived between the taps
            assert me.refusal(type="move", move=twin, at=seen) == "error.double_tap"
        assert me.at == at + 1


def test_a_late_second_tap_does_not_raise_twice(server):
    clients = server.seat_everyone(Gilten(), Gilten().deal(seed=1))
    at = clients[0].at
    clients[0].move("bet:spiel")
    clients[1].move("bet:spiel")
    assert "bet:spiel" in clients[0].sync().view["legal"]
    assert clients[0].refusal(type="move", move="bet:spiel", at=at) == "error.double_tap"


@pytest.mark.parametrize("cut", [{"position": 17}, {}, {"knock": True}], ids=str)
def test_the_deck_is_sealed_before_the_cut_and_can_be_checked_afterwards(server, cut):
    game = Gaigel(players=2, out="auto")
    clients = server.seat_everyone(game)
    sealed, table = clients[0].state["deck"], clients[0].table
    assert clients[0].phase == "cut" and sealed["cards"] is sealed["salt"] is None
    clients[table["cutter"]].send(type="cut", **cut)
    dealt = clients[0].sync().view["hand"]
    play_until(clients, lambda me: me.state["deck"]["cards"])
    deck = clients[0].state["deck"]
    assert clients[0].view["result"] is not None
    assert hashlib.sha256(f"{deck['salt']}:{','.join(deck['cards'])}".encode()).hexdigest() == sealed["hash"]
    assert deck["cut"] == cut.get("position", 0 if cut else deck["cut"])
    cards = deck["cards"][deck["cut"] :] + deck["cards"][: deck["cut"]]
    assert game.deal(deck=cards, dealer=table["dealer"], knock="knock" in cut).view(0).hand == dealt


def test_only_the_cutter_cuts_and_only_within_the_deck(server):
    clients = server.seat_everyone(Gilten(players=2))
    cutter = clients[0].table["cutter"]
    assert clients[1 - cutter].refusal(type="cut") == "error.not_cutter"
    assert clients[cutter].refusal(type="cut", knock=True) == "error.no_knocking"
    for position in (0, -1, 32):
        assert clients[cutter].refusal(type="cut", position=position) == "error.bad_cut"


def test_live_decks_put_every_card_everywhere_equally_often_and_ignore_seeds():
    game, chance, decks = Gilten(), Chance(), 3200
    counts = Counter(place for _ in range(decks) for place in enumerate(chance.shuffle(game).cards))
    expected = decks / 32
    chi_square = sum(
        (counts[place, card] - expected) ** 2 / expected for place in range(32) for card in game.cards
    )
    assert 700 < chi_square < 1300  # the mean is 992, and these are over six standard deviations away
    assert isinstance(chance.random, random.SystemRandom)
    assert Chance().shuffle(game).cards != Chance().shuffle(game).cards


def test_the_next_deal_waits_until_everyone_is_ready(tmp_path):
    with LiveServer(tmp_path, pace=1000) as server:
        game = Gilten(players=2)
        deal = find_deal(game, lambda deal: "gut" in deal.legal_moves())
        while deal.result is None:
            deal.play(deal.legal_moves()[0])
        first, second = server.seat_everyone(game, deal)
        first.send(type="ready")
        assert (second.sync().phase, second.table["waiting_for"]) == ("between", [1])
        assert first.refusal(type="ready") == "error.already_done"
        second.send(type="ready")
        assert first.until(lambda me: me.phase == "cut").state["deal"] is None


def test_house_rules_survive_the_next_deal_a_restart_a_rematch_and_the_lobby(tmp_path):
    with LiveServer(tmp_path) as server:
        options, settings = (
            {"players": 2, "deals": 2, "last_trick": 0},
            {"speed": "fast", "counting_help": True},
        )
        (me,) = lobby(server, preset="kitchen", options=options, settings=settings)
        table_id, expected = (
            me.table["id"],
            (Gaigel(preset="kitchen", **options).options, me.table["settings"]),
        )
        me.send(type="start")
        play_until([me], lambda me: me.phase == "play" and me.state["deal"]["number"] == 2)
        assert (me.view["options"], me.table["settings"]) == expected
        server.restart()
        me = server.client(table_id, me.secret)
        play_until([me], lambda me: me.phase == "over")
        me.send(type="ready")
        play_until([me], lambda me: me.phase == "play")
        assert (me.table["match"], me.table["sheet"]["played"]) == (2, 0)
        assert (me.view["options"], me.table["settings"]) == expected
        me.send(type="resign")
        me.send(type="reopen")
        assert (me.phase, me.table["options"], me.table["settings"]) == ("lobby", *expected)


def test_resigning_loses_the_match_and_shows_no_cards(server):
    first, second = server.seat_everyone(Gilten(players=2))
    play_until([first, second], lambda me: me.phase == "play")
    first.send(type="resign")
    assert second.sync().table["outcome"] == {"winner": 1, "resigned": 0}
    assert second.state["deal"] is None and second.state["deck"]["cards"] is None


@pytest.mark.parametrize("game", [Gilten(), Gaigel(players=3)], ids=repr)
def test_nobody_resigns_a_match_that_others_could_still_win(server, game):
    me = server.seat_everyone(game)[0]
    assert not me.state["you"]["may_resign"]
    assert me.refusal(type="resign") == "error.others_play_on"
