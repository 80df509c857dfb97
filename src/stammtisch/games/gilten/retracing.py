"""Gilten's public moves, made without a deck, and the way back from a world to its hands."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

import numpy as np

from stammtisch.core.deal import Deal
from stammtisch.core.errors import InvalidPosition
from stammtisch.core.game import Game
from stammtisch.core.layout import State, Words
from stammtisch.core.positions.decks import Decks
from stammtisch.core.positions.fields import Fields
from stammtisch.core.positions.retracing import Misfits, Retracing
from stammtisch.games.gilten.cards import HAND_SIZE, PACK, gleich_of, hanger_of, whole_suit
from stammtisch.games.gilten.state import BET, FIGURES, GLEICH, HANGER, SPIEL_AUS


@lru_cache(maxsize=256)
def start_of(game: Game, dealer: int, turn_up: int, score: tuple[int, ...]) -> Words:
    """With hands that do not end the deal at once, as some do when both sides are gestrichen."""
    others = np.delete(PACK.in_order, turn_up)
    orders = (np.random.default_rng(seed).permutation(others) for seed in count())
    decks = (np.insert(order, HAND_SIZE * game.players, turn_up) for order in orders)
    deals = (Deal(game, deck, dealer, {"score": score}) for deck in decks)
    return np.array(next(deal for deal in deals if deal.turn is not None).state(), np.int64)


class GiltenRetracing(Retracing):
    has_true_hands = False

    def lend(self, seat: int, move: int) -> bool:
        if self.has_true_hands:
            return True
        for figure in "gleich", "hanger":
            self.write(figure, seat, 1)
        self.write("hand", seat, 1 << move if move < BET else whole_suit(self.read("trump")))
        is_ruled_out = self.read("lacks", seat) >> move & 1 or self.read("row", seat).bit_count() == HAND_SIZE
        return move >= BET or not is_ruled_out

    def hold(self, seat: int, hand: int) -> None:
        cards = hand | self.read("row", seat)
        for field, value in ("hand", hand), ("gleich", gleich_of(cards)), ("hanger", hanger_of(cards)):
            self.write(field, seat, value)

    def misfits(self, seat: int, hand: int) -> Misfits:
        cards, rows = hand | self.read("row", seat), sum(self.read("row", one) for one in range(4))
        lacking = (not gleich_of(cards)) << GLEICH | (not hanger_of(cards)) << HANGER
        return Counter(
            hand_size=cards.bit_count() != HAND_SIZE,
            hand_misfits=(self.read("lacks", seat) & hand).bit_count(),
            bet_without_figure=not self.read("free_betting") and bool(self.read("claims", seat) & lacking),
            no_deal=(hand | rows) >> self.read("turn_up") & 1,
        )


def score_at_start(fields: Fields) -> tuple[int, ...]:
    """The score less what this deal has added."""
    target = fields.game.options["target"]
    score = fields.numbers("score", target + SPIEL_AUS, 2) if "score" in fields else [0, 0]
    if "result" in fields:
        awards = [(award.number("side", 1), award.number("points", target)) for award in _awards(fields)]
    else:
        figures = [fields.part("figures").part(name) for name in FIGURES]
        scored = [figure for figure in figures if figure.given.get("state") == "scored"]
        awards = [(figure.number("side", 1), figure.number("value", SPIEL_AUS, 1)) for figure in scored]
    for side, points in awards:
        score[side] -= points
    if not all(0 <= points < target for points in score):
        raise InvalidPosition("score", limit=target - 1)
    return tuple(score)


def _awards(fields: Fields) -> list[Fields]:
    return fields.part("result").parts("points")


def retracings(game: Game, fields: Fields, history: Sequence[tuple[int, int]]) -> Iterator[Retracing]:
    fields.need("dealer", "turn_up")
    dealer, turn_up, score = (
        fields.seat("dealer"),
        fields.card(fields.given["turn_up"]),
        score_at_start(fields),
    )
    if not (hands := fields.cards_by_seat("hands")):
        yield GiltenRetracing(game, start_of(game, dealer, turn_up, score))
        return
    fields.require_in_pack([turn_up, *(card for hand in hands for card in hand)])
    if any(len(hand) != HAND_SIZE for hand in hands):
        raise InvalidPosition("bad_field", field="hands")
    setup = {"score": score}
    deck = Decks(game, dealer, setup).dealing(list(map(PACK.as_set, hands)), [turn_up], random.Random(0))
    retracing = GiltenRetracing(game, np.array(Deal(game, np.array(deck), dealer, setup).state(), np.int64))
    retracing.has_true_hands = True
    yield retracing


def rewind(
    views: Sequence[State], moves: Sequence[tuple[int, int]], world: State, viewer: int, lots: random.Random
) -> tuple[list[int], list[int]]:
    return [world.hand[seat] | world.row[seat] for seat in range(world.players)], [world.turn_up]
