"""The bot `ismcts:N`: information-set Monte Carlo tree search, one compiled search for all games."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots import hooks
from stammtisch.bots.base import SeededBot
from stammtisch.bots.vectors import copy_record
from stammtisch.core import kernel
from stammtisch.core.bits import has
from stammtisch.core.dice import Dice, new_dice, pick
from stammtisch.core.jit import entry, inner
from stammtisch.core.layout import NOBODY, States
from stammtisch.core.view import View

EXPLORATION = 0.7
MAX_SIMULATIONS = 10_000_000

# Node 0 is the root, so 0 also serves as "no child" and "no sibling".
NODE = np.dtype(
    [
        ("tried", "i8"),
        *((name, "i4") for name in ("parent", "child", "sibling", "visits", "available")),
        ("move", "i2"),
        ("side", "i2"),
        ("mean", "f4"),
        ("doubt", "f4"),  # 1 / sqrt(visits)
    ]
)


@inner
def most_promising(nodes: Any, parent: int, choices: int, bonus: Any) -> int:
    """The child with the best upper confidence bound, among those that this world allows."""
    best, best_bound = 0, -1.0
    child = nodes[parent].child
    while child:
        node = nodes[child]
        if has(choices, node.move):
            node.available += 1
            bound = node.mean + bonus[node.available] * node.doubt
            if bound > best_bound:
                best, best_bound = child, bound
        child = node.sibling
    return best


@inner
def grow(nodes: Any, parent: int, child: int, untried: int, dice: Dice) -> None:
    node = nodes[child]
    node.move = pick(dice, untried)
    node.parent, node.sibling, node.available = parent, nodes[parent].child, 1
    nodes[parent].child = child
    nodes[parent].tried |= 1 << node.move


@entry(nogil=True)
def search(view: States, worlds: States, nodes: Any, bonus: Any, dice: States) -> int:
    """Run a simulation for each node after the root, and return the most visited move."""
    for fresh in range(1, len(nodes)):
        copy_record(worlds[0], view[0])
        s = worlds[0]
        kernel.sample(s, s.turn, dice[0])
        at = 0
        while s.turn != NOBODY:
            choices = kernel.choices(s)
            untried = choices & ~nodes[at].tried
            if at == fresh:
                move = pick(dice[0], choices)
            else:
                if untried:
                    grow(nodes, at, fresh, untried, dice[0])
                at = fresh if untried else most_promising(nodes, at, choices, bonus)
                nodes[at].side = s.turn % s.sides
                move = nodes[at].move
            kernel.advance(s, move)
        scored_side, payoff = NOBODY, 0.0
        while at:
            node = nodes[at]
            if node.side != scored_side:
                scored_side, payoff = node.side, hooks.payoff(s, np.int64(node.side))  # type: ignore[arg-type]
            node.visits += 1
            node.mean += (payoff - node.mean) / node.visits
            node.doubt = 1.0 / math.sqrt(node.visits)
            at = node.parent
    best = child = nodes[0].child
    while child:
        if nodes[child].visits + nodes[child].mean > nodes[best].visits + nodes[best].mean:
            best = child
        child = nodes[child].sibling
    return int(nodes[best].move)


@lru_cache(maxsize=8)
def _bonus_by_availability(simulations: int, exploration: float) -> NDArray[np.float32]:
    counts = np.arange(simulations + 2, dtype=np.float32).clip(min=1)
    return np.asarray(exploration * np.sqrt(np.log(counts)), np.float32)


class Ismcts(SeededBot):
    def __init__(self, seed: int | None, simulations: int, exploration: float = EXPLORATION) -> None:
        super().__init__(seed)
        self.simulations = simulations
        self.exploration = exploration

    def decide(self, view: View, choices: int) -> int:
        states, nodes = view.states, np.zeros(self.simulations + 1, NODE)
        bonus = _bonus_by_availability(self.simulations, self.exploration)
        return search(states, np.empty_like(states), nodes, bonus, new_dice(self.seed_for(view)))
