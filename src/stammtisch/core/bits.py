"""Sets of cards, moves or seats as the bits of an integer."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from stammtisch.core.jit import INLINED, inner


def count(bits: int) -> int:
    """How many members the set has."""
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The lowest member of a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def width(bits: int) -> int:
    """One more than the highest member, or 0 for the empty set."""
    return bits.bit_length()


def _compile_as(function: Any, emit: Any) -> None:
    """Have compiled code use a processor instruction in place of the Python body."""

    def typed(_context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, *values)

    instruction = intrinsic(typed)
    overload(function, jit_options=INLINED)(lambda bits: lambda bits: instruction(bits))


_ZERO_IS_ALLOWED = ir.IntType(1)(0)
_compile_as(count, lambda builder, bits: builder.ctpop(bits))
_compile_as(lowest, lambda builder, bits: builder.cttz(bits, _ZERO_IS_ALLOWED))
_compile_as(width, lambda builder, bits: builder.sub(bits.type(64), builder.ctlz(bits, _ZERO_IS_ALLOWED)))


@inner
def has(bits: int, member: int) -> bool:
    return (bits >> member) & 1 != 0


@inner
def nth(bits: int, position: int) -> int:
    """The member at a position, counting from the lowest."""
    for passed in range(5):  # without a branch, which a random position would mislead
        bits &= bits - (passed < position)
    for _ in range(5, position):
        bits &= bits - 1
    return lowest(bits)


def members(bits: int) -> Iterator[int]:
    """The members in rising order, for Python callers."""
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
