"""Weights on disk: safetensors, whose metadata states the game, the shape and the version of the inputs."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.hooks import WAITING
from stammtisch.bots.inputs import INPUTS, INPUTS_BY_VERSION, INPUTS_VERSION
from stammtisch.bots.network import DEPTH, GUESSES, OUTPUTS, WIDTH, Network, Tensors, compiled

WEIGHTS = Path(__file__).parent / "weights"
SIZES = (INPUTS, *[WIDTH] * DEPTH, OUTPUTS)
PATIENCE = 4.0  # the logit of waiting with which a network begins to learn when to cut in
SHAPE_NOTES = {"inputs": str(INPUTS_VERSION), "shape": " ".join(map(str, SIZES))}


def shipped_file(game_name: str, players: int) -> Path:
    """Playing one against one is a game of its own, and has its own network."""
    return WEIGHTS / f"{game_name}{'-2' if players == 2 else ''}.safetensors"


@cache
def shipped(game_name: str, players: int) -> Network:
    return load_network(game_name, shipped_file(game_name, players))


@cache
def fingerprint(path: Path) -> str:
    return f"{INPUTS_VERSION}-{hashlib.sha256(path.read_bytes()).hexdigest()[:8]}"


@cache
def load_network(game_name: str, path: Path) -> Network:
    return compiled(read_weights(game_name, path), cuts_in=inputs_version(path) > 1)


def notes_on(path: Path) -> dict[str, str]:
    try:
        path.open("rb").close()  # names the cause more plainly than safetensors does
        with safe_open(path, "numpy") as file:
            return file.metadata() or {}
    except (OSError, SafetensorError) as error:
        raise ValueError(f"{path} is not a network that `stammtisch train` wrote: {error}") from error


def inputs_version(path: Path) -> int:
    stated = notes_on(path).get("inputs", "1")
    if stated not in map(str, INPUTS_BY_VERSION):
        raise ValueError(f"{path} reads inputs of version {stated:.20}, and needs a later Stammtisch")
    return int(stated)


def read_weights(game_name: str, path: Path) -> Tensors:
    """The tensors in today's shape. Refuses the weights of another game."""
    version, trained_for = inputs_version(path), notes_on(path).get("game", game_name)
    if trained_for != game_name:
        raise ValueError(f"{path} was trained for {trained_for}, and cannot play {game_name}")
    tensors = load(path.read_bytes())
    if {name: tensor.shape for name, tensor in tensors.items()} != _shapes(version):
        raise ValueError(
            f"{path} is not a network that `stammtisch train` wrote: its layers have other shapes"
        )
    return tensors if version == INPUTS_VERSION else from_version_1(game_name, tensors)


def _shapes(version: int) -> dict[str, tuple[int, ...]]:
    sizes = INPUTS_BY_VERSION[version], *SIZES[1:]
    layers = {f"layers.{number}": (sizes[number + 1], sizes[number]) for number in range(DEPTH + 1)}
    layers |= {"guesses": (GUESSES, WIDTH)} if version > 1 else {}
    return {f"{name}.weight": shape for name, shape in layers.items()} | {
        f"{name}.bias": shape[:1] for name, shape in layers.items()
    }


def from_version_1(game_name: str, tensors: Tensors) -> Tensors:
    """What is new starts at zero. Where they bluffed, such networks were played with their logits doubled."""
    grown: dict[str, NDArray[Any]] = {}
    for name, shape in _shapes(INPUTS_VERSION).items():
        grown[name] = np.zeros(shape, np.float32)
        if name in tensors:
            grown[name][..., : tensors[name].shape[-1]] = tensors[name]
    for part in (grown[f"layers.{DEPTH}.weight"], grown[f"layers.{DEPTH}.bias"]):
        part[:WAITING] *= 2 if TUNINGS[game_name].bluffs else 1
        part[WAITING] = PATIENCE if part.ndim == 1 else 0
    return grown
