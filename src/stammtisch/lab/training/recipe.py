"""The settings of a training run."""

from dataclasses import dataclass, replace

from stammtisch.bots.games import TUNINGS
from stammtisch.core.game import Game


@dataclass(frozen=True)
class Recipe:
    samples: int  # decisions in the deals, not counting those in playouts
    deals: int  # in a round
    minibatch: int
    kept: float = 0.2  # the share of the learner's decisions that are studied
    temper: float = 0.85  # a move counts by this power of its chance, so that rare ones are not lost
    breadth: float = 3.0  # and is played out so many times as often as it counts
    horizon: int = 4  # the seat's own decisions in a playout
    trace: float = 0.85  # how far each of them passes the outcome on, rather than its value
    adam_rate: float = 1e-3
    muon_rate: float = 1e-2
    entropy: tuple[float, float] = (0.01, 0.002)  # its worth as a winning chance, at the start and the end
    pull: float = 0.0  # towards the anchor, on the same scale
    anchor_steps: int = 200  # how far the anchor lags behind
    policy_weight: float = 25.0
    guess_weight: float = 0.05
    guest_share: float = 0.2  # of the seats
    sloppy_share: float = 0.04
    eager_share: float = 0.0  # learners that think about cutting in at every position
    bluffing_share: float = 0.0
    habit_share: float = 0.01  # for each of the game's habits


def recipe_for(game: type[Game], samples: int, refining: bool) -> Recipe:
    """Small budgets need small batches, a trained network calmer steps, and a game of bluffs an anchor."""
    minibatch = 512 if samples < 2e6 else 2048 if samples < 5e6 else 4096 if samples < 3e9 else 16384
    recipe, bluffs = Recipe(samples, minibatch // 4, minibatch), TUNINGS[game.name].bluffs
    if bluffs:
        recipe = replace(
            recipe, horizon=99, trace=0.96, sloppy_share=0.02, eager_share=0.04, bluffing_share=0.02
        )
    if not refining:
        return recipe
    calm = replace(recipe, kept=1.0, muon_rate=2e-3, adam_rate=4e-4, entropy=(0.002, 0.002))
    return replace(calm, entropy=(0.0007, 0.0004), pull=0.004) if bluffs else calm
