"""Runs the trained networks in compiled loops, with no PyTorch."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots import hooks
from stammtisch.bots.inputs import INPUT_WORDS, INPUTS, reversed_order
from stammtisch.bots.vectors import GROUP, TOP_LEVEL, add_group, aligned
from stammtisch.core.bits import lowest
from stammtisch.core.jit import entry, inner, large
from stammtisch.core.layout import MAX_SEATS, State, States

WIDTH, DEPTH = 256, 3
OUTPUTS = 48  # the moves' logits first; the last two are the winning chance's logit and the bonus
CARD_SLOTS = 32
GUESSES = CARD_SLOTS * (MAX_SEATS - 1)  # how much likelier each other seat is to hold each card, as a log

# Both are records in an array of one, which Python hands to compiled code far faster than several arrays.
Network = Any
Thought = Any
Tensors = Mapping[str, NDArray[Any]]


def _layer(inputs: int, outputs: int) -> np.dtype[Any]:
    """Weights are 16-bit multiples of the unit, to fit a core's own cache. The last row is padding."""
    return np.dtype([("weights", "i2", (inputs + 1, outputs)), ("bias", "f4", outputs), ("unit", "f4", 16)])


NETWORK = np.dtype(
    [
        ("first", _layer(INPUTS, WIDTH)),
        ("hidden", _layer(WIDTH, WIDTH), DEPTH - 1),
        ("guesses", _layer(WIDTH, GUESSES)),
        ("head", _layer(WIDTH, OUTPUTS)),
        ("full", "i2", INPUTS + 16),  # the level of an input that is set
        ("read", "i8", INPUT_WORDS),  # the inputs that have any weight
        ("cuts_in", "i8", 7),  # whether it has learnt to move out of turn
    ],
    align=True,
)
# Room for one evaluation, so that threads can share a network.
THOUGHT = np.dtype(
    [
        ("sums", "i4", WIDTH),
        ("signal", "f4", WIDTH),
        ("outputs", "f4", OUTPUTS),
        ("guesses", "f4", GUESSES),
        ("policy", "f8", OUTPUTS),  # by move
        ("levels", "i2", WIDTH + 32),  # of the last layer's neurons
        ("rows", "u2", INPUTS + GROUP),  # the inputs of a layer that are not zero
        ("words", "i8", INPUT_WORDS),
        ("order", "i8"),
        ("size", "i8"),  # of `rows`
        ("top", "f4"),  # what the highest level stands for
    ],
    align=True,
)


def compiled(tensors: Tensors, cuts_in: bool = True) -> Network:
    """A network from the tensors of a weights file of today's shape."""
    networks = aligned(NETWORK)
    network = networks[0]
    layers = [network["first"], *network["hidden"], network["head"], network["guesses"]]
    for layer, name in zip(layers, [*(f"layers.{n}" for n in range(DEPTH + 1)), "guesses"], strict=True):
        weights = tensors[f"{name}.weight"].astype(np.float32).T
        layer["unit"] = unit = max(1, float(abs(weights).max())) / 32767
        layer["weights"][:-1], layer["bias"] = np.rint(weights / unit), tensors[f"{name}.bias"]
    network["full"], network["cuts_in"] = TOP_LEVEL, cuts_in
    network["read"] = np.packbits(network["first"]["weights"][:-1].any(1), bitorder="little").view(np.int64)
    return networks


def new_thought() -> NDArray[Any]:
    return aligned(THOUGHT)


@inner
def list_rows(thought: Thought, size: Any, word: int, members: int) -> Any:
    """The size is unsigned, which spares each store a test for a negative index."""
    while members:
        thought.rows[size] = 64 * word + lowest(members)
        members &= members - 1
        size += np.uint64(1)
    return size


@inner
def pass_layer(layer: Any, levels: Any, thought: Thought, results: Any) -> None:
    size, sums = thought.size, thought.sums
    for spare in range(GROUP):
        thought.rows[size + spare] = len(layer.weights) - 1
    for place in range(len(results)):
        sums[place] = size // 2  # each product is rounded down
    for first in range(0, size, GROUP):
        add_group(layer.weights, thought.rows, first, levels, sums)
    unit = np.float32(2**16 / TOP_LEVEL * layer.unit[0] * thought.top)
    for place in range(len(results)):
        results[place] = np.float32(sums[place]) * unit + layer.bias[place]


@inner
def fire(thought: Thought) -> None:
    """Turn the signal into levels, and list the neurons above zero."""
    top, signal, levels = np.float32(1).view(np.int32), thought.signal, thought.levels
    for row in range(WIDTH):
        top = max(top, np.float32(signal[row]).view(np.int32))  # only whole numbers are compared in vectors
    thought.top = np.int32(top).view(np.float32)
    scale = np.float32(TOP_LEVEL / thought.top)
    for row in range(WIDTH):
        levels[row] = np.int32(max(signal[row] * scale, np.float32(0)) + np.float32(0.5))
    size = np.uint64(0)
    for word in range(WIDTH // 64):
        members = 0
        for row in range(64):
            members |= (levels[64 * word + row] > 0) << row
        size = list_rows(thought, size, word, members)
    thought.size = size


@large
def think(network: Network, s: State, seat: int, choices: int, thought: Thought) -> None:
    """Fill in the outputs, and the policy over a set of moves."""
    thought.order = hooks.suit_order(s, seat)
    hooks.observe(s, seat, thought.order, thought.words)
    size = np.uint64(0)
    for word in range(INPUT_WORDS):
        size = list_rows(thought, size, word, thought.words[word] & network.read[word])
    thought.size, thought.top = size, 1
    pass_layer(network.first, network.full, thought, thought.signal)
    for layer in range(DEPTH):
        fire(thought)
        if layer < DEPTH - 1:
            pass_layer(network.hidden[layer], thought.levels, thought, thought.signal)
    pass_layer(network.head, thought.levels, thought, thought.outputs)
    fill_policy(s, hooks.renamed_moves(s, choices, thought.order), reversed_order(thought.order), thought)


@inner
def guess_hands(network: Network, thought: Thought) -> None:
    """Fill in the guesses, after `think`."""
    pass_layer(network.guesses, thought.levels, thought, thought.guesses)


@inner
def fill_policy(s: State, slots: int, undo: int, thought: Thought) -> None:
    top, total, rest = -math.inf, 0.0, slots
    while rest:
        top = max(top, thought.outputs[lowest(rest)])
        rest &= rest - 1
    for move in range(OUTPUTS):
        thought.policy[move] = 0.0
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        weight = math.exp(max(thought.outputs[slot] - top, -60.0))
        thought.policy[lowest(hooks.renamed_moves(s, 1 << slot, undo))] = weight
        total += weight
    for move in range(OUTPUTS):
        thought.policy[move] *= 1 / max(total, 1.0)


@inner
def winning_chance(thought: Thought) -> float:
    return 1.0 / (1.0 + math.exp(-thought.outputs[OUTPUTS - 2]))


@inner
def expected_bonus(thought: Thought) -> float:
    return float(thought.outputs[OUTPUTS - 1])


@entry()
def evaluate(networks: Network, states: States, seat: int, choices: int, thoughts: Thought) -> None:
    think(networks[0], states[0], seat, choices, thoughts[0])
