"""What a player remembers of a deal, and inventing earlier tricks that fit it."""

from __future__ import annotations

import math
import random
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from stammtisch.core.cards import SUITS
from stammtisch.core.errors import InvalidPosition
from stammtisch.core.positions.fields import UNSEEN, Fields
from stammtisch.core.positions.retracing import Misfits, Retracing, can_be_dealt
from stammtisch.core.sheet import Json
from stammtisch.core.view import View

if TYPE_CHECKING:
    from stammtisch.core.game import Game

SHARED_FIELDS = ("game", "options", "seat", "dealer", "hand", "trump", "turn_up", "trick", "tricks", "signs")
HAND_SIZE = 5
TRIES, TRIES_A_START = 20_000, 2000
TEMPERATURE = 2.5
WEIGHTS = {"augen": 1, "tricks": 8, "leader": 12, "rows": 8, "melds": 12}  # of a misfit; any other weighs 20


@dataclass(frozen=True)
class Past:
    """One guess at all that was not remembered."""

    cards: tuple[int, ...]  # of the earlier tricks, each by seat, so that another winner changes little
    turn_up: int
    dealer: int


class Memory(ABC):
    FIELDS: ClassVar[tuple[str, ...]]

    tricks_played: int
    gone: list[int]  # known to lie in the earlier tricks
    turn_up_lies = True  # and is in nobody's hand or tricks
    tries = 0  # that inventing has taken so far

    def __init__(self, fields: Fields) -> None:
        fields.allow_only((*SHARED_FIELDS, *self.FIELDS, "turn", "legal"))
        game: Game = fields.game
        self.game, self.fields = game, fields
        self.seat, self.hand, self.signs = fields.seat("seat", 0), fields.cards("hand"), fields.signs()
        self.dealer = fields.seat("dealer") if "dealer" in fields else None
        self.trick = fields.cards("trick", covered=True)
        self.tricks = None
        if "tricks" in fields:
            self.tricks = fields.numbers("tricks", len(game.pack.in_order), game.players, game.sides)
        if not 0 < len(self.hand) <= HAND_SIZE:
            raise InvalidPosition("hand_length", limit=HAND_SIZE)
        if len(self.trick) >= game.players:
            raise InvalidPosition("trick_length", limit=game.players - 1)
        self.turn_ups = self._possible_turn_ups()

    def _possible_turn_ups(self) -> list[int]:
        fields, cards = self.fields, self.game.cards
        trump = SUITS[fields.choice("trump", SUITS)] if "trump" in fields else None
        if "turn_up" in fields:
            turn_up = fields.card(fields.given["turn_up"])
            if trump not in (None, cards[turn_up][0]):
                raise InvalidPosition("turn_up_suit")
            return [turn_up]
        if trump is None:
            raise InvalidPosition("no_trump")
        return [number for number, card in enumerate(cards) if card[0] == trump]

    @abstractmethod
    def setup(self) -> Json:
        """As the deal began."""

    @abstractmethod
    def retrace(self, past: Past, keep_trace: bool = False) -> tuple[Retracing, Misfits]:
        """Make all moves up to the position, and say how what comes of them differs from the memory."""

    def card_at(self, past: Past, number: int, seat: int) -> int:
        """The deal's card of this number, which this seat is to play."""
        if number >= len(past.cards):
            return self.trick[number - len(past.cards)]
        return past.cards[number - number % self.game.players + seat]

    def trick_misfits(self, retracing: Retracing) -> int:
        wanted, players = self.tricks or [], range(self.game.players)
        return sum(
            abs(count - sum(retracing.read("tricks", seat) for seat in players[owner :: len(wanted)]))
            for owner, count in enumerate(wanted)
        )

    def invent(self, lots: random.Random) -> tuple[Past, View]:
        """Anneals the unknown cards until all fits. Raises InvalidPosition with what would not."""
        spare, least, nearest = self.spare_cards(), math.inf, Misfits()
        for attempt in range(TRIES if self.tricks_played else TRIES_A_START // 20):
            if attempt % TRIES_A_START == 0:
                past, cost = self._at_random(spare, lots), math.inf
            other, self.tries = self._changed(past, spare, lots), self.tries + 1
            retracing, misfits = self.retrace(other)
            if not any(misfits.values()):
                view = retracing.view(self.seat, self.hand, self.signs)
                if can_be_dealt(view):
                    return other, view
                misfits["no_deal"] = 1
            other_cost = sum(WEIGHTS.get(code, 20) * size for code, size in misfits.items())
            if other_cost <= cost + TEMPERATURE * lots.expovariate(1):
                past, cost = other, other_cost
            if other_cost < least:
                least, nearest = other_cost, misfits
        raise InvalidPosition(max(+nearest, key=lambda code: WEIGHTS.get(code, 20)), count=self.tricks_played)

    def spare_cards(self) -> Counter[int]:
        """Those whose place is not known."""
        turn_up = self.turn_ups if len(self.turn_ups) == 1 and self.turn_up_lies else []
        known = [card for card in (*self.hand, *self.trick, *self.gone, *turn_up) if card != UNSEEN]
        self.fields.require_in_pack(known)
        if len(self.gone) > self.tricks_played * self.game.players:
            raise InvalidPosition("too_many_gone", count=self.tricks_played)
        return Counter(self.game.pack.in_order.tolist()) - Counter(known)

    def _at_random(self, spare: Counter[int], lots: random.Random) -> Past:
        missing = self.tricks_played * self.game.players - len(self.gone)
        cards = self.gone + lots.sample(list(spare.elements()), missing)
        return Past(tuple(lots.sample(cards, len(cards))), lots.choice(self.turn_ups), self._any_dealer(lots))

    def _any_dealer(self, lots: random.Random) -> int:
        return lots.randrange(self.game.players) if self.dealer is None else self.dealer

    def _changed(self, past: Past, spare: Counter[int], lots: random.Random) -> Past:
        lot, cards = lots.random(), list(past.cards)
        if lot < 0.08 or not cards:
            return replace(past, turn_up=lots.choice(self.turn_ups), dealer=self._any_dealer(lots))
        if lot < 0.12:
            return replace(past, turn_up=lots.choice(self.turn_ups))
        place, other = lots.randrange(len(cards)), lots.randrange(len(cards))
        card, new = cards[place], lots.randrange(len(self.game.cards))
        is_free = cards.count(card) > self.gone.count(card)
        if lot < 0.7 and is_free and cards.count(new) < spare[new] + self.gone.count(new):
            cards[place] = new
        else:
            cards[place], cards[other] = cards[other], card
        return Past(tuple(cards), past.turn_up, past.dealer)
