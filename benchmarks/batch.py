"""Times `Batch` beside OpenSpiel's trick games, on one core. Needs the extra `openspiel`.

For each move, both sides write an observation, list the legal moves, pick one at random and make it.
Dealing takes time on both sides and counts on neither.
"""

import random
from functools import cache

from engine import main
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from stammtisch.lab import Batch

SIZE = 2048


@cache
def batch_of(game):
    return Batch(game, SIZE, seed=0)


def our_steps(game):
    batch, steps = batch_of(game), 20
    for _ in range(steps):
        observations, masks = batch.observations, batch.masks
        batch.step(batch.random_actions())
    assert len(observations) == len(masks) == SIZE
    return steps * SIZE


def observation_of(game):
    """The smaller of a game's tensors."""
    kind = None if game.get_type().provides_observation_tensor else INFO_STATE_OBS_TYPE
    return make_observation(game, kind)


def peer_steps(game):
    observation, moves = observation_of(game), 0
    for _ in range(50):
        state = game.new_initial_state()
        while not state.is_terminal():
            if (player := state.current_player()) >= 0:
                observation.set_from(state, player)
                moves += 1
            state.apply_action(random.choice(state.legal_actions()))
    return moves


if __name__ == "__main__":
    main({"steps with observations and masks, moves/s": (our_steps, peer_steps, 10)})
