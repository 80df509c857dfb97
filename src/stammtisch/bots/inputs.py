"""Writing what a seat knows as bits, for networks.

Suits can be renamed so that positions which differ only in suit names look alike. An `order` has two
bits for each slot, holding the suit that stands there.
"""

from enum import IntEnum
from typing import Any

from stammtisch.core.jit import inner

Bits = Any  # an array of 64-bit words
NATURAL_ORDER = 0b11_10_01_00

# Inputs only grow at their end, so weights for an earlier version read a beginning of them.
INPUTS_BY_VERSION = {1: 640, 2: 1088}
INPUTS_VERSION = max(INPUTS_BY_VERSION)
INPUTS = INPUTS_BY_VERSION[INPUTS_VERSION]
INPUT_WORDS = INPUTS // 64


class Fields(IntEnum):
    """Named runs of bits, one after the other. Each is declared by its size, and its value is its start."""

    size: int

    def __new__(cls, size: int) -> "Fields":
        start = sum(field.size for field in cls)
        if start // 64 != (start + size - 1) // 64:
            raise ValueError(f"the field at bit {start} of {cls.__name__} lies in two words")
        field = int.__new__(cls, start)
        field._value_, field.size = start, size
        return field

    @property
    def span(self) -> slice:
        return slice(self, self + self.size)


def bits(size: int) -> int:
    return size


@inner
def put(words: Bits, field: Fields, value: int) -> None:
    words[field.value >> 6] |= value << (field.value & 63)


@inner
def steps(value: int, size: int) -> int:
    """A thermometer: the lowest `value` of `size` bits are set."""
    return (1 << max(0, min(value, size))) - 1


@inner
def one_of(value: int) -> int:
    """One bit, or none for a negative value."""
    return (1 << value + 1) >> 1


@inner
def renamed(bits: int, order: int, per_suit: int) -> int:
    """Move each suit's group of bits to its slot."""
    if order == NATURAL_ORDER:
        return bits & (1 << 4 * per_suit) - 1
    result = 0
    for slot in range(4):
        result |= (bits >> per_suit * (order >> 2 * slot & 3) & (1 << per_suit) - 1) << per_suit * slot
    return result


@inner
def reversed_order(order: int) -> int:
    """The order that undoes a renaming."""
    result = 0
    for slot in range(4):
        result |= slot << 2 * (order >> 2 * slot & 3)
    return result


@inner
def order_by(trump: int, keys: tuple[int, int, int, int]) -> int:
    """Trumps first, then the other suits by falling key."""
    one, two, three = trump + 1 & 3, trump + 2 & 3, trump + 3 & 3
    a, b, c = keys[one] << 2 | one, keys[two] << 2 | two, keys[three] << 2 | three
    high, low = max(a, b, c), min(a, b, c)
    return trump | (high & 3) << 2 | ((a ^ b ^ c ^ high ^ low) & 3) << 4 | (low & 3) << 6
