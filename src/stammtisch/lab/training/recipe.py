"""The settings of a training run."""

from dataclasses import dataclass, replace

from stammtisch.core.game import Game


@dataclass(frozen=True)
class Recipe:
    samples: int
    deals: int  # played side by side
    minibatch: int
    steps: int = 64  # in a rollout
    kept: float = 0.25  # the share of a rollout that is learnt from
    adam_rate: float = 1e-3
    muon_rate: float = 1e-2
    entropy: tuple[float, float] = (0.04, 0.005)  # its bonus at the start and at the end
    pull: float = 0.0  # towards the anchor, on the same scale
    anchor_rounds: int = 60  # how far the anchor lags behind
    trace: float = 0.6  # GAE's lambda
    clip: float = 0.2
    sloppy_share: float = 0.06  # of the seats
    guest_share: float = 0.2
    habit_share: float = 0.02  # for each of the game's habits


def recipe_for(game: type[Game], samples: int, refining: bool) -> Recipe:
    """Small budgets need small batches, a trained network calmer steps, and a game of bluffs more entropy."""
    deals = 512 if samples < 5e6 else 1024 if samples < 5e7 else 2048 if samples < 1e9 else 32768
    recipe = Recipe(samples, deals, minibatch=min(2 * deals, 16384))
    if not refining:
        return replace(recipe, entropy=(0.06, 0.008)) if game.bluffs else recipe
    calm = replace(recipe, minibatch=2 * recipe.minibatch, muon_rate=4e-3)
    if not game.bluffs:
        return replace(calm, entropy=(0.03, 0.008))
    return replace(calm, entropy=(0.05, 0.03), pull=0.1, kept=0.35, trace=0.7, sloppy_share=0.02)
