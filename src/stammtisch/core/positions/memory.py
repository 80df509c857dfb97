"""What a player remembers of a deal, and inventing earlier tricks that fit it."""

from __future__ import annotations

import math
import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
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
STARTS = (100, 200, 400, 400, 800, 800, 1600, 1600, 3200, 3200, 3200, 3200)  # the tries of each
HOTTEST, COLDEST = 10.0, 0.7
# Of a misfit. Any other weighs 20.
WEIGHTS = {"augen": 1, "tricks": 6, "leader": 8, "rows": 6, "melds": 8, "no_deal": 6, "hand_misfits": 6}


@dataclass(frozen=True)
class Past:
    """One guess at all that was not remembered."""

    cards: tuple[int, ...]  # of the earlier tricks, each by seat, so that another winner changes little
    turn_up: int
    dealer: int


class Memory(ABC):
    FIELDS: ClassVar[tuple[str, ...]]
    KNOWLEDGE: ClassVar[tuple[str, ...]]  # the state's fields on what each seat holds or lacks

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
        trump = SUITS[fields.suit("trump")] if "trump" in fields else None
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

    def mended(
        self, past: Past, retracing: Retracing, spare: Counter[int], lots: random.Random
    ) -> Past | None:
        """A change that is likelier to help than a random one, if the game knows any."""
        return None

    def may_replace(self, cards: Sequence[int], card: int, new: int, spare: Counter[int]) -> bool:
        is_free = cards.count(card) > self.gone.count(card)
        return is_free and cards.count(new) < spare[new] + self.gone.count(new)

    def force(self, retracing: Retracing, seat: int, card: int) -> bool:
        """Play a card that the seat's earlier ones rule out, so that what follows can still be weighed."""
        for field in self.KNOWLEDGE:
            retracing.write(field, seat, 0)
        return retracing.make(seat, card)

    def trick_misfits(self, retracing: Retracing) -> int:
        wanted, players = self.tricks or [], range(self.game.players)
        return sum(
            abs(count - sum(retracing.read("tricks", seat) for seat in players[owner :: len(wanted)]))
            for owner, count in enumerate(wanted)
        )

    def first_past(self) -> tuple[Past, View]:
        return self.invent(random.Random(0))

    def invent(self, lots: random.Random, starts: Sequence[int] = STARTS) -> tuple[Past, View]:
        """Anneals the unknown cards until all fits. Raises InvalidPosition with what would not."""
        spare, least, nearest = self.spare_cards(), math.inf, Misfits()
        for length, step in ((tries, step) for tries in starts for step in range(tries)):
            if step == 0:
                if length > STARTS[0] and not self.tricks_played:
                    break  # with no earlier trick there is little to try
                past, cost, present = self._at_random(spare, lots), math.inf, None
            other = present and lots.random() < 0.7 and self.mended(past, present, spare, lots)
            other, self.tries = other or self._changed(past, spare, lots), self.tries + 1
            retracing, misfits = self.retrace(other)
            if not any(misfits.values()):
                view = retracing.view(self.seat, self.hand, self.signs)
                if can_be_dealt(view):
                    return other, view
                misfits["no_deal"] = 1
            other_cost = sum(WEIGHTS.get(code, 20) * size for code, size in misfits.items())
            temperature = HOTTEST * (COLDEST / HOTTEST) ** (step / length)
            if other_cost <= cost + temperature * lots.expovariate(1):
                past, cost, present = other, other_cost, retracing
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
        if lot < 0.7 and self.may_replace(cards, card, new, spare):
            cards[place] = new
        else:
            cards[place], cards[other] = cards[other], card
        return Past(tuple(cards), past.turn_up, past.dealer)
