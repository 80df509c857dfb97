"""Runs the trained networks in compiled loops, with no PyTorch."""

import math
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from stammtisch.core import kernel
from stammtisch.core.bits import has, lowest
from stammtisch.core.features import FEATURE_WORDS, FEATURES, reversed_order
from stammtisch.core.jit import entry, inner, large
from stammtisch.core.layout import State, States

OUTPUTS = 48  # the moves' logits first; the last two are the winning chance's logit and the bonus
WEIGHTS = Path(__file__).parent / "weights"


class Network(NamedTuple):
    """Layers of one width. A layer's matrix has a row for each input, and its bias as the last row."""

    first: Any
    hidden: Any
    head: Any


class Thought(NamedTuple):
    """Room for one evaluation, so that threads can share a network."""

    bits: Any
    signals: Any
    outputs: Any
    policy: Any  # by move


def shipped(game_name: str) -> Network:
    return load_network(WEIGHTS / f"{game_name}.safetensors")


@cache
def load_network(path: Path) -> Network:
    try:
        tensors = load_file(path)
        first, *hidden, head = (
            np.vstack([tensors[f"layers.{n}.weight"].T, tensors[f"layers.{n}.bias"]])
            for n in range(len(tensors) // 2)
        )
        width = first.shape[1]
        shapes = (FEATURES + 1, width), (len(hidden), width + 1, width), (width + 1, OUTPUTS)
        layers = [np.ascontiguousarray(layer, np.float32) for layer in (first, hidden, head)]
        return Network(*(layer.reshape(shape) for layer, shape in zip(layers, shapes, strict=True)))
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise ValueError(f"{path} is not a network that `stammtisch train` wrote: {error}") from error


def new_thought(network: Network) -> Thought:
    signals = np.empty((len(network.hidden) + 1, network.first.shape[1]), np.float32)
    return Thought(
        np.empty(FEATURE_WORDS, np.int64), signals, np.empty(OUTPUTS, np.float32), np.empty(OUTPUTS)
    )


@large
def pass_layer(inputs: Any, matrix: Any, outputs: Any) -> None:
    """Most inputs are cut off at zero, so only the positive ones are visited, two at a time."""
    for place in range(len(outputs)):
        outputs[place] = matrix[len(inputs), place]
    for base in range(0, len(inputs), 32):
        active = 0
        for offset in range(min(32, len(inputs) - base)):
            active |= (inputs[base + offset] > 0) << offset
        while active:
            one = base + lowest(active)
            active &= active - 1
            two = base + lowest(active) if active else one
            first, second = inputs[one], inputs[two] if active else np.float32(0)
            active &= active - 1
            for place in range(len(outputs)):
                outputs[place] += first * matrix[one, place] + second * matrix[two, place]


@large
def think(network: Network, s: State, seat: int, choices: int, thought: Thought) -> None:
    """Fill in the outputs, and the policy over a set of moves."""
    order = kernel.suit_order(s, seat)
    kernel.observe(s, seat, order, thought.bits)
    signal = thought.signals[0]
    for place in range(len(signal)):
        signal[place] = network.first[FEATURES, place]
    for word in range(FEATURE_WORDS):
        bits = thought.bits[word]
        while bits:
            row = network.first[64 * word + lowest(bits)]
            bits &= bits - 1
            for place in range(len(signal)):
                signal[place] += row[place]
    for layer in range(len(network.hidden)):
        pass_layer(thought.signals[layer], network.hidden[layer], thought.signals[layer + 1])
    pass_layer(thought.signals[len(network.hidden)], network.head, thought.outputs)
    fill_policy(s, kernel.renamed_moves(s, choices, order), reversed_order(order), thought)


@inner
def fill_policy(s: State, slots: int, undo: int, thought: Thought) -> None:
    top, total = -math.inf, 0.0
    for slot in range(OUTPUTS):
        thought.policy[slot] = 0.0
        if has(slots, slot):
            top = max(top, thought.outputs[slot])
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        weight = math.exp(max(thought.outputs[slot] - top, -60.0))
        thought.policy[lowest(kernel.renamed_moves(s, 1 << slot, undo))] = weight
        total += weight
    for move in range(OUTPUTS):
        thought.policy[move] /= max(total, 1.0)


@inner
def winning_chance(thought: Thought) -> float:
    return 1.0 / (1.0 + math.exp(-thought.outputs[OUTPUTS - 2]))


@inner
def expected_bonus(thought: Thought) -> float:
    return float(thought.outputs[OUTPUTS - 1])


@entry()
def evaluate(network: Network, states: States, seat: int, choices: int, thought: Thought) -> None:
    think(network, states[0], seat, choices, thought)
