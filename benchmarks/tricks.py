"""What a club could try against `expert`: private signs, and bluffs out of turn.

    python benchmarks/tricks.py gilten reversed --players 4 --rounds 2500

The tricksters otherwise play as `expert` does, so a trick that gains nothing wins half.
"""

import argparse
import random
from dataclasses import dataclass

from stammtisch.bots.levels import Expert
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.referee import CATCH_ONE_IN, Referee, seeded_catches
from stammtisch.core.view import View
from stammtisch.games import make_game
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.arena.referee import Player

# What a seat shows, given the set of its true signs and the number of signs.
CODES = {
    "reversed": lambda true, size, lots: (1 << size) - 1 & ~true,
    "shuffled": lambda true, size, lots: sum(1 << (sign + 3) % size for sign in members(true)),
    "random": lambda true, size, lots: sum(1 << sign for sign in lots.sample(range(size), true.bit_count())),
}
LOW = 4  # the strength of two Tens, or of Nine and Ten


def low_figure_after_leading(view):
    s = view.state
    if s.trick_size == 1 and s.leader == view.seat:
        return [f"bet:{figure}" for figure in ("gleich", "hanger") if getattr(s, figure)[view.seat] <= LOW]
    return []


BLUFFS = {
    "after-leading": low_figure_after_leading,
    "any-time": lambda view: [move for move in view.game.moves if move.startswith("bet:")],
}
BLUFF_SHARES = {"after-leading": 1, "any-time": 0.05}


class Bluffer(Expert):
    def __init__(self, seed, trick):
        super().__init__(seed)
        self.trick = trick

    def interject(self, view):
        lots, usual = random.Random(self.seed_for(view)), super().interject(view)
        if usual or view.state.bet_on >= 0 or lots.random() >= BLUFF_SHARES[self.trick]:
            return usual
        bluffs = [move for move in BLUFFS[self.trick](view) if move in view.legal_moves()]
        return lots.choice(bluffs) if bluffs else None


class Misled:
    """A bot that has caught some coded signs."""

    def __init__(self, player):
        self.player, self.caught, self.signs = player, 0, player.signs

    def seen(self, view):
        words = view.words.copy()
        words[view.game.layout.places["signs_seen"]][view.seat] |= self.caught
        return View(view.game, view.viewer, words, view.numbered_moves)

    def choose(self, view):
        return self.player.choose(self.seen(view))

    def interject(self, view):
        return self.player.interject(self.seen(view))


@dataclass(frozen=True)
class TrickContest(Contest):
    def player(self, name, seed):
        return Player(name, Bluffer(seed, name) if name in BLUFFS else Expert(seed))

    def play(self, deal, players, seed):
        if self.challenger in BLUFFS:
            return super().play(deal, players, seed)
        lots, size, catches = random.Random(seed), len(self.game.SIGNS), seeded_catches(seed)
        misled = {seat: Misled(player) for seat, player in enumerate(players) if player.name == self.rival}
        true_signs = {seat: 0 for seat in range(len(players)) if seat not in misled}
        shown = dict.fromkeys(true_signs, 0)
        referee = Referee(
            dict(enumerate(players)) | misled, lambda seat, *rest: seat in misled and catches(seat, *rest)
        )
        while deal.turn is not None:
            for seat, before in true_signs.items():
                true_signs[seat] = true = kernel.signs_for(deal.view(seat).states, seat)
                if true & ~before:
                    coded = CODES[self.challenger](true, size, lots)
                    for bot in misled.values():
                        caught = sum(
                            1 << sign
                            for sign in members(coded & ~shown[seat])
                            if not lots.randrange(CATCH_ONE_IN)
                        )
                        bot.caught = (
                            bot.caught & ~((shown[seat] & ~coded) << seat * size) | caught << seat * size
                        )
                    shown[seat] = coded
            referee.advance(deal)
        return None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=["gaigel", "gilten"])
    parser.add_argument("trick", choices=[*CODES, *BLUFFS])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=2500)
    order = parser.parse_args()
    game = make_game(order.game, players=order.players)
    print(
        run_contest(TrickContest(game, order.trick, "expert", order.rounds, game.contest == "match", 2027), 1)
    )
