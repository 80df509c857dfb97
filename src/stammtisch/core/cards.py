"""Cards as text, such as "HA", and as the numbers that compiled code uses."""

import os
import reprlib
from collections import Counter
from collections.abc import Iterable

import numpy as np

from stammtisch.core.layout import Words

SUITS = "ELHS"
SUIT_SIGNS = ("eichel", "laub", "herz", "schellen")
COVERED = "??"  # another seat's card while it lies face down


class Pack:
    """The cards of a game. A card's number rises with its rank within each suit."""

    def __init__(self, ranks: str, copies: int) -> None:
        self.ranks = ranks
        self.copies = copies
        self.cards = tuple(suit + rank for suit in SUITS for rank in ranks)
        self.numbers = {card: number for number, card in enumerate(self.cards)}
        self.in_order = np.tile(np.arange(len(self.cards), dtype=np.int64), copies)
        places = sorted(enumerate(self.cards * copies), key=lambda place: -self.numbers[place[1]])
        # By trump suit, each card's bit and name, in the order of a hand.
        self._held = [
            [(1 << bit, card) for suit in suits for bit, card in places if card[0] == suit]
            for suits in (SUITS[trump:] + SUITS[:trump] for trump in range(len(SUITS)))
        ]

    def shuffled(self) -> Words:
        """A deck shuffled by the operating system's randomness."""
        lots = np.frombuffer(os.urandom(8 * len(self.in_order)), np.uint64)
        return self.in_order[lots.argsort()]

    def read(self, deck: Iterable[str]) -> Words:
        """The numbers of a whole deck, given as a list of cards or one string of them."""
        if isinstance(deck, str):
            deck = deck.replace(",", " ").split()
        if not isinstance(deck, Iterable):
            raise ValueError(f"deck must be a list of cards, not {reprlib.repr(deck)}")
        cards = [str(card).strip().upper() for card in deck]
        if len(cards) != len(self.in_order):
            raise ValueError(f"deck must have {len(self.in_order)} cards, not {len(cards)}")
        for card, copies in Counter(cards).items():
            if card not in self.numbers:
                raise ValueError(f"deck has {reprlib.repr(card)}, which is not a card of this game")
            if copies > self.copies:
                raise ValueError(f"deck has {card} {copies} times, but the pack has {self.copies}")
        return np.array([self.numbers[card] for card in cards], np.int64)

    def spell(self, numbers: Iterable[int]) -> list[str]:
        return [self.cards[number] for number in numbers]

    def as_set(self, numbers: Iterable[int]) -> int:
        cards = 0
        for number in numbers:
            cards |= 1 << number + len(self.cards) * (cards >> number & 1)
        return cards

    def as_held(self, cards: int, trump: int) -> list[str]:
        """A set of cards as a player holds them: trumps first, each suit from high to low."""
        return [card for bit, card in self._held[trump] if cards & bit]
