"""What must hold for every game, player count and set of options."""

import json
import pickle
import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest

import stammtisch
from stammtisch.bots.network import evaluate, new_thought
from stammtisch.bots.weight_files import shipped
from stammtisch.core import kernel
from stammtisch.locale import LANGUAGES, text
from tests.support.deals import TABLES, positions, random_game, random_step

pytestmark = pytest.mark.parametrize(("name", "players"), TABLES)


def all_cards(deal):
    """Hands, played cards and the rest, each read from its own place in the state."""
    game, s = deal.game, deal.state()
    cards = [card for hand in deal.hands() for card in hand]
    for seat in range(game.players):
        cards += [move for mover, move in deal.view(seat).history if mover == seat and move in game.cards]
    if game.name == "gaigel":
        return cards + game.pack.spell(s.stock[1 : max(s.stock_size, 1)] + [s.turn_up] * (s.stock_size > 0))
    return [*cards, game.cards[s.turn_up]]


def assert_no_card_is_lost(deal):
    game, cards = deal.game, all_cards(deal)
    assert not Counter(cards) - Counter(game.cards * game.pack.copies)
    assert len(cards) == (48 if game.name == "gaigel" else 5 * game.players + 1)


def test_every_deal_ends_and_no_card_is_lost(name, players):
    ended = 0
    for deal in positions(name, players, 60):
        assert_no_card_is_lost(deal)
        assert len(deal.steps) < 200
        assert (deal.turn is None) == (deal.result is not None) == (not deal.legal_moves())
        assert len(set(deal.legal_moves())) == len(deal.legal_moves())
        ended += deal.result is not None
    assert ended == 60


def test_a_sampled_world_gives_the_same_view_and_plays_to_its_end(name, players):
    lots, differing = random.Random(1), 0
    for number, deal in enumerate(positions(name, players, 40)):
        seat = lots.choice([None, *range(players)])
        view = deal.view(seat)
        world = view.sample(number)
        assert world.view(seat) == view
        assert world.view(seat).to_dict() == json.loads(json.dumps(view.to_dict()))
        assert_no_card_is_lost(world)
        assert world.result or set(world.legal_moves()) - {"aus"}
        differing += world.hands() != deal.hands()
        while number % 10 == 0 and world.result is None:
            random_step(world, lots)
    assert differing > 200


def test_a_view_comes_back_the_same_from_plain_data(name, players):
    for number, deal in enumerate(positions(name, players, 60)):
        view = deal.view([*range(players), None][number % (players + 1)])
        assert stammtisch.View.from_dict(json.loads(json.dumps(view.to_dict(number % 2)))) == view, deal


def test_what_the_engine_infers_about_hands_is_true(name, players):
    for deal in positions(name, players, 60):
        s = deal.state()
        for seat in range(players):
            assert not s.hand[seat] & s.lacks[seat]
            if name == "gaigel":
                assert s.shown[seat] & s.hand[seat] == s.shown[seat]
                promised = s.hand[seat] & (s.promised[seat] | s.promised[seat] << 24)
                assert promised.bit_count() >= s.promised_count[seat]


def test_a_sampled_world_keeps_to_what_the_seat_has_seen(name, players):
    for number, deal in enumerate(positions(name, players, 40)):
        s = deal.view(number % players).sample(number).state()
        for seat in range(players):
            assert not s.hand[seat] & s.lacks[seat]
            if name == "gaigel":
                assert s.shown[seat] & s.hand[seat] == s.shown[seat]
            elif not s.free_betting:
                assert s.gleich[seat] or not s.claims[seat] & 1
                assert s.hanger[seat] or not s.claims[seat] & 2


def test_other_hidden_cards_change_neither_a_view_nor_events_nor_a_bots_move(name, players):
    """Two cards that a seat has not met change places in the deck, and the same moves are made."""
    lots, compared = random.Random(2), 0
    bots = [stammtisch.bot(level, 1) for level in ("random", "ismcts:30", "novice", "expert", "master:60")]
    for deal in positions(name, players, 25):
        if (seat := deal.turn) is None:
            continue
        deck, met = deal.deck, {*deal.at(0).hands()[seat], *deal.hands()[seat], deal.events()[0]["turn_up"]}
        met |= {move for _, move in deal.view(seat).history}
        unmet = [place for place, card in enumerate(deck) if card not in met]
        if len(unmet) < 2 or any(step.move in ("rob", "reserve") for step in deal.steps):
            continue
        one, other = lots.sample(unmet, 2)
        deck[one], deck[other] = deck[other], deck[one]
        twin = deal.game.deal(deck=deck, dealer=deal.dealer, **deal.setup)
        try:
            for step in deal.steps:
                twin.apply(step)
        except stammtisch.IllegalMove:
            continue
        shown = [[event for event in one.events() if event["type"] == "melded"] for one in (deal, twin)]
        if twin.result is None and shown[0] == shown[1]:
            assert twin.view(seat) == deal.view(seat)
            assert pickle.dumps(twin.view(seat)) == pickle.dumps(deal.view(seat))
            assert twin.events(seat) == deal.events(seat)
            assert [bot.choose(twin.view(seat)) for bot in bots] == [
                bot.choose(deal.view(seat)) for bot in bots
            ]
            compared += twin.hands() != deal.hands()
    assert compared > 20


def test_network_inputs_read_nothing_that_is_hidden(name, players):
    """Training takes them from the full state, so they must equal those of the view."""
    network = shipped(name, players)
    full, seen = new_thought(), new_thought()
    for deal in positions(name, players, 20):
        for seat in range(players if deal.result is None else 0):
            choices = kernel.legal_for(deal.view(seat).states, seat)
            evaluate(network, deal._states, seat, choices, full)
            evaluate(network, deal.view(seat).states, seat, choices, seen)
            assert np.array_equal(full["words"], seen["words"])
            assert np.array_equal(full["policy"], seen["policy"])


def test_a_refused_move_names_its_rule_and_changes_nothing(name, players):
    codes = set()
    for number, deal in enumerate(islice(positions(name, players, 30), 0, None, 3)):
        seat = deal.turn if number % 3 and deal.turn is not None else number % players
        before = deal.state(), deal.steps, deal.turn
        for move in set(deal.game.moves) - set(deal.legal_moves(seat)):
            with pytest.raises(stammtisch.IllegalMove) as refusal:
                deal.play(move, seat)
            codes.add(refusal.value.code)
            assert all(text(refusal.value.key, language, **refusal.value.arguments) for language in LANGUAGES)
        assert (deal.state(), deal.steps, deal.turn) == before
    assert len(codes) >= 10


def test_a_record_a_copy_and_a_pickle_are_the_same_deal(name, players):
    for deal in islice(positions(name, players, 20), 0, None, 7):
        for twin in (stammtisch.loads(stammtisch.dumps(deal)), deal.copy(), pickle.loads(pickle.dumps(deal))):
            assert (twin.game, twin.state(), twin.steps) == (deal.game, deal.state(), deal.steps)
            assert (twin.result, twin.events(0)) == (deal.result, deal.events(0))
            if twin.result is None:
                twin.play(twin.legal_moves()[0])
                assert twin.state() != deal.state()


def test_events_come_in_pieces_as_they_do_whole(name, players):
    for deal in positions(name, players, 10):
        steps = len(deal.steps)
        told = deal.events(0) if steps <= 1 else told + deal.events(0, steps - 1)  # noqa: F821
        assert told == deal.events(0)
        assert (told[-1]["type"] == "deal_over") == (deal.result is not None)


def test_a_match_ends_and_its_record_replays_to_the_same_sheet(name, players):
    for seed in range(2):
        lots = random.Random(seed)
        options = random_game(name, players, lots).options
        game = stammtisch.games.make_game(
            name, **options | ({"deals": 4, "target": 300} if "deals" in options else {})
        )
        match = game.match(seed)
        while match.winner is None:
            deal = match.next_deal()
            assert deal.dealer == (match.first_dealer + len(match.deals) - 1) % players
            while deal.result is None:
                random_step(deal, lots)
        again = stammtisch.loads(stammtisch.dumps(match))
        assert (again.game, again.winner, again.sheet.to_dict()) == (
            game,
            match.winner,
            match.sheet.to_dict(),
        )
        assert stammtisch.dumps(again) == stammtisch.dumps(match)
