"""The page's own check of the deck."""

import hashlib

import pytest
from playwright.sync_api import expect

from stammtisch import Gilten
from stammtisch.rooms.table.chance import SealedDeck


def test_the_pages_sha256_agrees_with_pythons(visit):
    texts = ["x" * length for length in range(200)] + ["Weiß 🍻"]
    script = "async texts => texts.map((await import('/static/js/live/sha256.js')).sha256)"
    assert visit().page.evaluate(script, texts) == [
        hashlib.sha256(text.encode()).hexdigest() for text in texts
    ]


@pytest.mark.parametrize("cheat", ["another deck", "another cut", "another deal"])
def test_a_server_that_cheats_is_found_out(visit, server, monkeypatch, cheat):
    def cut(deck, position):
        if cheat == "another deck":
            deck.cards.reverse()
        return position % 31 + 1 if cheat == "another cut" else position

    monkeypatch.setattr(server.chance, "cut", cut)
    if cheat == "another deal":
        monkeypatch.setattr(SealedDeck, "after_cut", lambda deck: (deck.cards * 2)[deck.cut + 2 :][:32])
    server.stack(dealer=1)
    visitor = visit()
    visitor.open(f"/t/{server.open_table(Gilten(players=2), people={0: visitor.secret})}").play(
        until=".verdict"
    )
    expect(visitor.find(".verdict")).to_have_attribute("data-verdict", "wrong")
