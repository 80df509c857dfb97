"""Runs the trained networks in compiled loops, with no PyTorch."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load

from stammtisch.core import kernel
from stammtisch.core.bits import lowest
from stammtisch.core.features import FEATURE_WORDS, FEATURES, reversed_order
from stammtisch.core.jit import entry, inner, large
from stammtisch.core.layout import State, States

WIDTH, DEPTH = 256, 3
OUTPUTS = 48  # the moves' logits first; the last two are the winning chance's logit and the bonus
GROUP = 8  # rows of a matrix that are added in one pass
WEIGHTS = Path(__file__).parent / "weights"

# Both are records in an array of one, which Python hands to compiled code far faster than several arrays.
Network = Any
Thought = Any

# A layer's matrix has a row for each input, and its bias as the last row.
# The weights are 16-bit multiples of the unit, so that they fit into a core's own cache.
NETWORK = np.dtype(
    [
        ("first", "i2", (FEATURES + 1, WIDTH)),
        ("hidden", "i2", (DEPTH - 1, WIDTH + 1, WIDTH)),
        ("head", "i2", (WIDTH + 1, OUTPUTS)),
        ("unit", "f4"),
    ],
    align=True,
)
# Room for one evaluation, so that threads can share a network.
THOUGHT = np.dtype(
    [
        ("signal", "f4", WIDTH),
        ("outputs", "f4", OUTPUTS),
        ("policy", "f8", OUTPUTS),  # by move
        ("bits", "i8", FEATURE_WORDS),
        ("rows", "u4", FEATURES + GROUP),  # the inputs of a layer that are not zero
        ("amounts", "f4", FEATURES + GROUP),  # and their values
    ],
    align=True,
)


def shipped_file(game_name: str, players: int) -> Path:
    """Playing one against one is a game of its own, and has its own network."""
    return WEIGHTS / f"{game_name}{'-2' if players == 2 else ''}.safetensors"


@cache
def shipped(game_name: str, players: int) -> Network:
    return load_network(shipped_file(game_name, players))


@cache
def load_network(path: Path) -> Network:
    try:
        tensors = load(path.read_bytes())
        first, *hidden, head = (
            np.vstack([tensors[f"layers.{n}.weight"].T, tensors[f"layers.{n}.bias"]], dtype=np.float32)
            for n in range(len(tensors) // 2)
        )
        network = np.empty(1, NETWORK)
        network["unit"] = unit = max(1, *(float(abs(tensor).max()) for tensor in tensors.values())) / 32767
        for name, layer in (("first", first), ("hidden", np.array(hidden)), ("head", head)):
            network[name] = np.rint(layer / unit).reshape(NETWORK[name].shape)
        return network
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise ValueError(f"{path} is not a network that `stammtisch train` wrote: {error}") from error


@cache
def network_for(game_name: str, path: Path) -> Network:
    """Like `load_network`, but refuses the weights of another game."""
    network, trained_for = load_network(path), notes_on(path).get("game", game_name)
    if trained_for != game_name:
        raise ValueError(f"{path} was trained for {trained_for}, and cannot play {game_name}")
    return network


def notes_on(path: Path) -> dict[str, str]:
    with safe_open(path, "numpy") as file:
        return file.metadata() or {}


def new_thought() -> NDArray[Any]:
    return np.empty(1, THOUGHT)


@inner
def as_group(a: Any) -> Any:
    """A tuple stays in registers, which lets the loop around it use vector instructions."""
    return a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]


@inner
def add_rows(matrix: Any, unit: float, size: int, thought: Thought, sums: Any) -> None:
    """Sum the bias and the rows of the first `size` inputs, a group of them in each pass."""
    rows, amounts = thought.rows, thought.amounts
    for spare in range(GROUP):
        rows[size + spare], amounts[size + spare] = len(matrix) - 1, spare == 0
    for place in range(len(sums)):
        sums[place] = 0
    for first in range(0, size + 1, GROUP):
        group, factors = as_group(rows[first:]), as_group(amounts[first:])
        for place in range(len(sums)):
            total = sums[place]
            for member in range(GROUP):
                total += factors[member] * matrix[group[member], place]
            sums[place] = total
    for place in range(len(sums)):
        sums[place] *= unit


@inner
def pass_layer(matrix: Any, unit: float, size: int, thought: Thought) -> int:
    """Turn a layer's `size` inputs into the next one's, the sums above zero. Returns their number."""
    rows, amounts, signal = thought.rows, thought.amounts, thought.signal
    add_rows(matrix, unit, size, thought, signal)
    found = np.uint64(0)  # unsigned, which spares each store a test for a negative index
    for row in range(WIDTH):
        rows[found], amounts[found] = row, signal[row]
        found += np.uint64(signal[row] > 0)
    return np.int64(found)  # type: ignore[return-value]


@large
def think(network: Network, s: State, seat: int, choices: int, thought: Thought) -> None:
    """Fill in the outputs, and the policy over a set of moves."""
    order = kernel.suit_order(s, seat)
    kernel.observe(s, seat, order, thought.bits)
    rows, amounts, size = thought.rows, thought.amounts, 0
    for word in range(FEATURE_WORDS):
        bits = thought.bits[word]
        while bits:
            rows[size], amounts[size] = 64 * word + lowest(bits), 1
            bits &= bits - 1
            size += 1
    size = pass_layer(network.first, network.unit, size, thought)
    for layer in range(DEPTH - 1):
        size = pass_layer(network.hidden[layer], network.unit, size, thought)
    add_rows(network.head, network.unit, size, thought, thought.outputs)
    fill_policy(s, kernel.renamed_moves(s, choices, order), reversed_order(order), thought)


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
        thought.policy[lowest(kernel.renamed_moves(s, 1 << slot, undo))] = weight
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
