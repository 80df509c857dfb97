"""Seeded randomness for compiled code, with scratch space for shuffling."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.core.bits import count, nth
from stammtisch.core.jit import inner

MAX_CARDS = 48
DICE = np.dtype([("counter", "u8"), ("pool", "i8", MAX_CARDS), ("allowed", "i8", MAX_CARDS)])
Dice = Any  # one record of DICE

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX = np.uint64(0xBF58476D1CE4E5B9)
_REMIX = np.uint64(0x94D049BB133111EB)


def new_dice(seed: int) -> NDArray[Any]:
    """An array of one record, which is the quickest way to hand a record to compiled code."""
    dice = np.zeros(1, DICE)
    dice["counter"] = seed
    return dice


@inner
def roll(dice: Dice) -> Any:
    """32 random bits, by the SplitMix64 method."""
    dice.counter += _STEP
    mixed = (dice.counter ^ (dice.counter >> np.uint64(30))) * _MIX
    mixed = (mixed ^ (mixed >> np.uint64(27))) * _REMIX
    return np.int64(mixed >> np.uint64(32))


@inner
def below(dice: Dice, limit: int) -> int:
    number: int = (roll(dice) * limit) >> 32
    return number


@inner
def fraction(dice: Dice) -> float:
    """A number from 0 up to, but not including, 1."""
    number: float = roll(dice) / 2.0**32
    return number


@inner
def pick(dice: Dice, bits: int) -> int:
    """A random member of a set."""
    return nth(bits, below(dice, count(bits)))


@inner
def shuffle(dice: Dice, size: int, top: int) -> None:
    """Make the `top` cards of the pool a random draw from its first `size`."""
    for place in range(top):
        other = place + below(dice, size - place)
        dice.pool[place], dice.pool[other] = dice.pool[other], dice.pool[place]
