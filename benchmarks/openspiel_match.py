"""Plays `expert` against OpenSpiel's Python ISMCTSBot, inside OpenSpiel. Needs the extra `openspiel`.

The search is as OpenSpiel ships it: a fresh world and one random rollout for each simulation. As in the
arena, each deck or match is played from every side. Exits non-zero unless the interval clears a fair share.
"""

import argparse
import random
import sys
import time
from dataclasses import dataclass

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from stammtisch.cli.progress import progress_bar
from stammtisch.games import GAMES
from stammtisch.lab import openspiel
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.arena.referee import Player

RIVAL = "ISMCTSBot"
EXPLORATION = 1.4  # what `ismcts:N` was tuned to, doubled as returns run from -1 to 1


def searcher(game, simulations, seed):
    lots, sampler = np.random.RandomState(seed % 2**32), random.Random(seed).random
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, lots), EXPLORATION, simulations, random_state=lots)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))  # seeded
    return bot


@dataclass(frozen=True)
class InOpenSpiel(Contest):
    def player(self, name, seed):
        kind, _, simulations = name.partition(":")
        if kind == RIVAL:
            return Player(name, searcher(openspiel.load(self.game), int(simulations), seed))
        return Player(name, openspiel.SeatedBot(name, seed))

    def play(self, deal, players, seed):
        state = openspiel.load(self.game, dealer=deal.dealer, **deal.setup).new_initial_state()
        deck = iter(deal.deck)
        while state.is_chance_node():
            state.apply_action(self.game.cards.index(next(deck)))
        while not state.is_terminal():
            player, start = players[state.current_player()], time.thread_time()
            action = player.bot.step(state)
            player.seconds.append(time.thread_time() - start)
            state.apply_action(action)
        for step in state.to_deal().steps:
            deal.apply(step)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=100, help="decks of Gaigel, or matches of Gilten")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    game, rival = GAMES[arguments.game](players=arguments.players), f"{RIVAL}:{arguments.simulations}"
    contest = InOpenSpiel(
        game, arguments.bot, rival, arguments.rounds, game.contest == "match", arguments.seed
    )
    with progress_bar("Playing", contest.rounds) as update:
        outcome = run_contest(contest, arguments.workers, lambda done: update(advance=done))
    print(outcome)
    sys.exit(0 if outcome.interval[0] > outcome.fair_share else "the interval does not clear a fair share")


if __name__ == "__main__":
    main()
