"""Everything that is left to chance at a live table, and the proof that the deck was not changed."""

import hashlib
import random
import secrets

from pydantic import BaseModel

from stammtisch.core.game import Game
from stammtisch.core.referee import Catches

BOT_KNOCK_CHANCE = 0.2


class SealedDeck(BaseModel):
    """A shuffled deck. Its hash is public before the cut, and the rest when the deal is over."""

    cards: list[str]
    salt: str
    cut: int = 0

    @property
    def hash(self) -> str:
        return hashlib.sha256(f"{self.salt}:{','.join(self.cards)}".encode()).hexdigest()

    def after_cut(self) -> list[str]:
        return self.cards[self.cut :] + self.cards[: self.cut]


class Chance:
    """Draws on the operating system's randomness."""

    def __init__(self) -> None:
        self.random: random.Random = random.SystemRandom()

    def shuffle(self, game: Game) -> SealedDeck:
        return SealedDeck(cards=list(game.shuffled_deck()), salt=secrets.token_hex(16))

    def cut(self, deck: SealedDeck, position: int | None) -> int:
        """Where the deck is cut, if the cutter chose `position` or nothing."""
        return self.random.randrange(1, len(deck.cards)) if position is None else position

    def first_dealer(self, game: Game) -> int:
        return self.random.randrange(game.players)

    def bot_knocks(self) -> bool:
        return self.random.random() < BOT_KNOCK_CHANCE

    def bot_seed(self) -> int:
        return self.random.getrandbits(32)

    def catches(self, catch_chance: float) -> Catches:
        return lambda seat, sign, other: self.random.random() < catch_chance
