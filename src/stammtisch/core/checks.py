"""Checks on numbers that callers pass, made before compiled code sees them."""

import reprlib
import secrets

import numpy as np

MAX_SEED = 2**64 - 1
_WHOLE = (int, np.integer)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if type(value) is not bool and isinstance(value, _WHOLE) and least <= value <= most:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {least} to {most}, not {reprlib.repr(value)}")


def seed_or_random(seed: object) -> int:
    return secrets.randbits(64) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def numbers_by_side(name: str, values: object, sides: int, most: int) -> tuple[int, ...]:
    if not isinstance(values, list | tuple | np.ndarray) or len(values) != sides:
        raise ValueError(f"{name} must have one number for each of {sides} sides, not {reprlib.repr(values)}")
    return tuple(whole_number(name, value, 0, most) for value in values)
