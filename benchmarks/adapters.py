"""Times random play through each adapter, on one core. Needs the extras `openspiel` and `pettingzoo`.

Only players' moves count, but dealing takes time. One of the games that OpenSpiel wrote in Python
stands beside ours.
"""

import argparse
import random

import open_spiel.python.games  # noqa: F401  (registers OpenSpiel's games in Python)
import pyspiel
from batch import peer_steps
from engine import GAMES, rate

from stammtisch.lab import openspiel, pettingzoo


def random_states(game):
    """The states of one deal at which a player moves. Each is gone once the next is asked for."""
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.current_player() >= 0:
            yield state
        state.apply_action(random.choice(state.legal_actions()))


def moves(game):
    return sum(1 for _ in random_states(game))


def strings(game):
    return sum(bool(state.information_state_string()) for state in random_states(game))


def tensors(game):
    return sum(bool(state.information_state_tensor()) for state in random_states(game))


def clones(game):
    return sum(bool(state.clone()) for state in random_states(game))


def resamples(game):
    return sum(
        bool(state.resample_from_infostate(state.current_player(), random.random))
        for state in random_states(game)
    )


def episode(env):
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, over, _, _ = env.last()
        env.step(None if over else random.choice(observation["action_mask"].nonzero()[0]))
        steps += not over
    return steps


IN_OPENSPIEL = {
    "moves": moves,
    "observation": peer_steps,
    "info string": strings,
    "info tensor": tensors,
    "clone": clones,
    "resample": resamples,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each figure")
    seconds = parser.parse_args().seconds

    def figure(work, game):
        work(game)
        return f"{rate(work, game, seconds):>13,.0f}"

    print(f"{'moves/s, each with':<22}" + "".join(f"{title:>13}" for title in (*IN_OPENSPIEL, "PettingZoo")))
    for game in GAMES:
        figures = [figure(work, openspiel.load(game)) for work in IN_OPENSPIEL.values()]
        print(f"{game!r:<22}" + "".join(figures) + figure(episode, pettingzoo.env(game)))
    peer = pyspiel.load_game("python_block_dominoes")
    figures = [figure(work, peer) for work in IN_OPENSPIEL.values() if work is not resamples]
    print(f"{peer.get_type().short_name:<22}" + "".join(figures))


if __name__ == "__main__":
    main()
