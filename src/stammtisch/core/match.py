"""A match: deals one after the other, and their sheet."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from stammtisch.core.account import Account
from stammtisch.core.checks import seed_or_random
from stammtisch.core.deal import Deal
from stammtisch.core.sheet import Json, Sheet

if TYPE_CHECKING:
    from stammtisch.core.game import Game


def derive_seed(*parts: object) -> int:
    """A seed that depends on all of the parts, unrelated to that of any other parts."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


class Match:
    """Made by `game.match()`. Without a seed, decks come from the operating system's randomness."""

    def __init__(self, game: Game, seed: int | None, dealer: int | None, setup: Json) -> None:
        self.game = game
        self._seed = None if seed is None else seed_or_random(seed)
        if dealer is None:
            dealer = derive_seed(seed_or_random(seed), "dealer") % game.players
        self.first_dealer = game.check_seat(dealer, "dealer")
        self.deals: list[Deal] = []
        self._sheet = game.sheet(**setup)
        self._deals_scored = 0

    @property
    def deal(self) -> Deal | None:
        """The latest deal."""
        return self.deals[-1] if self.deals else None

    @property
    def next_dealer(self) -> int:
        return (self.first_dealer + len(self.deals)) % self.game.players

    @property
    def sheet(self) -> Sheet:
        if self._deals_scored < len(self.deals) and self.deals[-1].result is not None:
            self._sheet.add(self.deals[-1].result)
            self._deals_scored += 1
        return self._sheet

    @property
    def winner(self) -> int | None:
        """The side that has won the match, if any."""
        return self.sheet.winner

    def account(self) -> Account:
        """What decided the latest deal, and what that did to the match."""
        if self.deal is None:
            raise ValueError("the match has no deal yet")
        return self.deal.account(self.sheet)

    def next_deal(self, deck: Iterable[str] | None = None, **setup: Any) -> Deal:
        if self.winner is not None:
            raise ValueError("the match is over")
        if self.deal is not None and self.deal.result is None:
            raise ValueError("the present deal is not over")
        carried = self.sheet.next_setup()
        if clash := carried.keys() & setup.keys():
            raise ValueError(f"{clash.pop()} comes from the match's sheet, and cannot be given")
        seeded = deck is None and self._seed is not None
        seed = derive_seed(self._seed, len(self.deals)) if seeded else None
        self.deals.append(self.game.deal(seed, deck=deck, dealer=self.next_dealer, **setup, **carried))
        return self.deals[-1]

    def __repr__(self) -> str:
        status = "in play" if self.winner is None else f"won by side {self.winner}"
        return f"Match of {self.game!r} after {len(self.sheet.results)} deals, {status}\n{self.sheet!r}"
