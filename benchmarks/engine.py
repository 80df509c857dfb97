"""Times the engine beside OpenSpiel's trick games, on one core. Needs the extra `openspiel`.

On both sides, dealing takes time but only the players' moves are counted. Each rate is the best of
several short rounds, taken in turns so that both sides meet the same machine.
The signature is the number of moves in 10,000 seeded random deals: it changes only when behaviour does.
"""

import argparse
import random
import sys
import time
from functools import cache
from itertools import count

import pyspiel

import stammtisch
from stammtisch.bots.playouts import play_random_deals
from stammtisch.core.dice import new_dice

SIMULATIONS = 10_000
PEERS = [pyspiel.load_game(name) for name in ("euchre", "spades")]
GAMES = [kind(players=players) for kind in (stammtisch.Gaigel, stammtisch.Gilten) for players in (4, 2)]
seeds = count()


def our_random_play(game, seed=None):
    blank = game.layout.records(game.blank.copy())
    return play_random_deals(blank, blank.copy(), 10_000, new_dice(next(seeds) if seed is None else seed))


@cache
def dealing_steps(name):
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state.move_number()


def peer_random_play(game):
    """Bots, dealing and the loop all run in C++."""
    bots = [pyspiel.make_uniform_random_bot(seat, next(seeds)) for seat in range(game.num_players())]
    moves = 0
    for _ in range(100):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        moves += state.move_number()
    return moves - 100 * dealing_steps(str(game))


def our_search(game):
    """Searches for every real choice of a deal."""
    deal, bot, simulations = game.deal(seed=next(seeds)), stammtisch.bot(f"ismcts:{SIMULATIONS}", 1), 0
    while deal.result is None:
        view = deal.view(deal.turn)
        if len(set(view.legal_moves()) - {"aus"}) > 1 and bot.interject(view) is None:
            simulations += SIMULATIONS
        deal.play(bot.choose(view))
    return simulations


def peer_search(game):
    evaluator = pyspiel.RandomRolloutEvaluator(1, next(seeds))
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(next(seeds), evaluator, 1.4, SIMULATIONS // 10, -1, policy, False, False)
    state, simulations = game.new_initial_state(), 0
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node() or len(actions) == 1:
            state.apply_action(random.choice(actions))
        else:
            state.apply_action(bot.step(state))
            simulations += SIMULATIONS // 10
    return simulations


def our_stepping(game):
    moves = 0
    for _ in range(200):
        deal = game.deal(seed=next(seeds))
        while deal.turn is not None:
            deal.play(random.choice(deal.legal_moves()))
            moves += 1
    return moves


def peer_stepping(game):
    moves = 0
    for _ in range(50):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves - 50 * dealing_steps(str(game))


MEASURES = {
    "random play with dealing, moves/s": (our_random_play, peer_random_play, 10),
    "ISMCTS, simulations/s": (our_search, peer_search, 5),
    "legal moves and play from Python, moves/s": (our_stepping, peer_stepping, 0.7),
}


def rate(work, game, seconds):
    done, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        done += work(game)
    return done / elapsed


def compare(title, ours, peer, target, rounds, seconds):
    """Print one measure, and say whether every game meets its target."""
    entries = {repr(game): (ours, game) for game in GAMES}
    for game in PEERS:
        try:
            peer(game)
            entries[str(game)] = peer, game
        except pyspiel.SpielError:
            print(f"({game} cannot run this measure)")
    for game in GAMES:
        ours(game)
    best = dict.fromkeys(entries, 0.0)
    for _ in range(rounds):
        for name, (work, game) in entries.items():
            best[name] = max(best[name], rate(work, game, seconds))
    best_peer = max(best.get(str(game), 0) for game in PEERS)
    print(f"{title} (target {target}x)")
    for name, speed in best.items():
        print(f"  {name:<20}{speed:>14,.0f}{speed / best_peer:>8.2f}x")
    return all(best[repr(game)] >= target * best_peer for game in GAMES)


def main(measures=MEASURES):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each game in each round")
    arguments = parser.parse_args()
    met = [
        compare(title, *measure, arguments.rounds, arguments.seconds) for title, measure in measures.items()
    ]
    print("signature:", *(our_random_play(game, seed=1) for game in GAMES))
    sys.exit(0 if all(met) else "a target was missed")


if __name__ == "__main__":
    main()
