"""Nobody is sent a card that they may not know."""

import json
import random
import re

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.players.codes import fingerprint
from tests.support.server import new_secret
from tests.support.wire import EVERY_KIND_OF_TABLE, random_move, without_ids

HASH_AND_TIME = re.compile(r'"hash":"\w+"|"updated": \d+')


def twin_decks(game, seed, moves):
    """A deck, moves, and another deck that differs only in cards that seat 0 does not get to see."""
    deal, dice = game.deal(seed=seed), random.Random(seed)
    while len(deal.steps) < moves and deal.result is None:
        deal.play(random_move(deal, dice))
    if deal.result is not None:
        return twin_decks(game, seed + 1, moves)
    deck = deal.deck
    for _ in range(300):
        other, (a, b) = list(deck), dice.sample(range(len(deck)), 2)
        other[a], other[b] = other[b], other[a]
        twin = game.deal(deck=other)
        try:
            for step in deal.steps:
                twin.apply(step)
        except ValueError:
            continue
        if all(twin.at(n).view(0) == deal.at(n).view(0) for n in range(moves + 1)):
            deck = other
    assert game.deal(deck=deck).hands() != deal.at(0).hands()
    return deal.steps, deal.deck, deck


def everything_sent_to_seat_zero(server, game, deck, steps):
    server.stack(deck, dealer=game.players - 1)
    clients = server.seat_everyone(game)
    me, table = clients[0], clients[0].table
    watcher = server.client(table["id"])
    clients[table["cutter"]].send(type="cut")
    for step in steps:
        clients[step.seat].move(step.move)
        for move in game.moves:
            me.post(type="why", move=move)
        me.sync()
    resync = server.client(table["id"], me.secret)
    texts = [text for client in (me, watcher, resync) for text in client.sync().received]
    texts += [server.request("GET", "/api/tables", me.secret).text]
    return HASH_AND_TIME.sub("", without_ids(texts, table))


@pytest.mark.parametrize("game", EVERY_KIND_OF_TABLE, ids=repr)
def test_hidden_cards_change_no_byte_that_a_seat_or_spectator_gets(server, game):
    steps, *decks = twin_decks(game, seed=1, moves=7)
    first, second = (everything_sent_to_seat_zero(server, game, deck, steps) for deck in decks)
    assert first == second and '"hand":["' in first


def test_a_face_down_opening_card_is_not_sent(server):
    game = Gaigel()
    deal = game.deal(seed=1, dealer=0)
    deal.play("open:hoeher")
    deal.play(deal.legal_moves()[0])
    sent = [everything_sent_after(server, deal, card) for card in sorted(set(deal.view(deal.turn).hand))[:2]]
    assert sent[0] == sent[1] and '"card":null' in sent[0]


def everything_sent_after(server, deal, card):
    clients = server.seat_everyone(deal.game, deal)
    clients[deal.turn].move(card)
    return without_ids(clients[0].sync().received, clients[0].table)


def hands_in(texts):
    states = [json.loads(text).get("state", {}) for text in texts]
    return [state["deal"]["view"]["hand"] for state in states if state.get("deal")]


@pytest.mark.parametrize("how", ["wrong", "none", "hash", "removed", "left", "unlinked", "deleted"])
def test_a_wrong_or_old_secret_gets_no_hand_ever(server, how):
    clients = server.seat_everyone(Gilten(), Gilten().deal(seed=1))
    host, former, table_id = clients[0], clients[3], clients[0].table["id"]
    if how == "removed":
        host.send(type="remove", seat=3)
    elif how == "left":
        former.send(type="leave")
    elif how == "unlinked":
        code, other = former.send(type="transfer")["code"], new_secret()
        first, _ = server.request("POST", "/api/me/join", other, json={"code": code}).json()["devices"]
        server.request("DELETE", f"/api/me/devices/{first['id']}", other)
    elif how == "deleted":
        server.request("DELETE", "/api/me", former.secret)
    else:
        stored_hash = fingerprint(former.secret)
        former = server.client(table_id, {"wrong": new_secret(), "none": None, "hash": stored_hash}[how])
    former.sync().received.clear()
    for client in clients[:2]:
        client.move(client.sync().view["legal"][0])
    again = server.client(table_id, former.secret)
    for client in (former, again):
        assert client.refusal(type="move", move="bet:spiel", at=client.sync().at) is not None
        assert client.refusal(type="why", move="HA") in ("error.not_seated", "error.cookie_needed")
        assert client.refusal(type="sit") is not None
        assert hands_in(client.received) and not any(hands_in(client.received))
