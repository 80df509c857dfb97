"""What the arena plays. Each round depends on the contest and the round's number alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stammtisch.core.checks import MAX_SEED, whole_number
from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.match import derive_seed
from stammtisch.lab.arena.luck import luck_in
from stammtisch.lab.arena.referee import Player, play_deal
from stammtisch.lab.own_bots import make_bot

MAX_ROUNDS = 10_000_000

# The columns of a round's row.
WINS, LUCK, SECONDS, MOVES, RIVAL_SECONDS, RIVAL_MOVES = range(6)


@dataclass(frozen=True)
class Contest:
    """In a round, the same cards are played once with the challenger on each side."""

    game: Game
    challenger: str
    rival: str
    rounds: int
    matches: bool = False  # whole matches in place of single deals
    seed: int = 0
    partner: str | None = None  # if given, the challenger takes one seat of its side, and this bot the rest

    def __post_init__(self) -> None:
        whole_number("rounds", self.rounds, 1, MAX_ROUNDS)
        whole_number("seed", self.seed, 0, MAX_SEED)
        if not self.matches and self.game.contest != "deal":
            raise ValueError(f"a single deal of {self.game.title} has no winner: play matches")
        if self.partner and not self.game.partners(0):
            raise ValueError(f"{self.game!r} has no partners")
        for name in self.names:
            self.player(name, 0)

    @property
    def names(self) -> list[str]:
        return [self.challenger, self.rival, *filter(None, [self.partner])]

    def player(self, name: str, seed: int) -> Player:
        return Player(name, make_bot(name, seed))

    def play(self, deal: Deal, players: list[Player], seed: int) -> None:
        """With `player`, what to override to hold the contest somewhere else, such as in OpenSpiel."""
        play_deal(deal, players, seed)

    def play_rounds(self, numbers: range) -> NDArray[np.float64]:
        rows = np.zeros((len(numbers), RIVAL_MOVES + 1))
        for row, number in zip(rows, numbers, strict=True):
            seed = derive_seed(self.seed, number, "arena")
            for side in range(self.game.sides):
                players = self._seat_players(side, seed)
                winner, deals = self._play_to_a_win(players, number, seed)
                row[WINS] += winner == side
                for place, deal in enumerate(deals):
                    row[LUCK] += luck_in(deal, side, derive_seed(seed, place, "luck"))
                for seat, player in enumerate(players):
                    if self.game.side_of(seat) != side:
                        row[RIVAL_SECONDS : RIVAL_MOVES + 1] += sum(player.seconds), len(player.seconds)
                    elif seat == side or not self.partner:
                        row[SECONDS : MOVES + 1] += sum(player.seconds), len(player.seconds)
        return rows

    def _seat_players(self, side: int, seed: int) -> list[Player]:
        names = [self.rival] * self.game.players
        names[side] = self.challenger
        for seat in self.game.partners(side):
            names[seat] = self.partner or self.challenger
        return [self.player(name, derive_seed(seed, seat)) for seat, name in enumerate(names)]

    def _play_to_a_win(self, players: list[Player], number: int, seed: int) -> tuple[int, list[Deal]]:
        dealer = number % self.game.players
        if not self.matches:
            deal = self.game.deal(seed, dealer=dealer)
            self.play(deal, players, seed)
            return int(deal.result.winner), [deal]
        match = self.game.match(seed, dealer=dealer)
        while match.winner is None:
            self.play(match.next_deal(), players, derive_seed(seed, len(match.deals), "signs"))
        return match.winner, match.deals
