"""Two steps written as vector code, since the compiler does not find it by itself."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

GROUP = 8  # rows of a matrix that are added in one pass
TOP_LEVEL = 2**16 // GROUP - 1  # with no level higher, a group's sum fits into 16 bits
CACHE_LINE = 64


def aligned(dtype: np.dtype[Any], size: int = 1) -> NDArray[Any]:
    """An array of zeroed records that starts a cache line."""
    memory = np.zeros(size * dtype.itemsize + CACHE_LINE, np.uint8)
    return np.frombuffer(memory, dtype, size, -memory.ctypes.data % CACHE_LINE)


@intrinsic  # type: ignore[untyped-decorator]
def add_group(_context: Any, matrix: Any, rows: Any, first: Any, levels: Any, sums: Any) -> Any:
    """`for row in rows[first : first + GROUP]: sums += matrix[row] * levels[row] >> 16`"""
    columns = matrix.shape[1]
    narrow, wide = (ir.VectorType(ir.IntType(size), columns) for size in (16, 32))

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        matrix, rows, levels, sums = (
            context.make_array(signature.args[place])(context, builder, values[place]).data
            for place in (0, 1, 3, 4)
        )
        first, total = values[2], narrow(None)
        for member in range(GROUP):
            row = builder.load(builder.gep(rows, [builder.add(first, first.type(member))]))
            row = builder.zext(row, first.type)
            start = builder.gep(matrix, [builder.mul(row, row.type(columns))])
            weights = builder.load(builder.bitcast(start, narrow.as_pointer()), align=2)
            level = builder.insert_element(
                narrow(None), builder.load(builder.gep(levels, [row])), row.type(0)
            )
            level = builder.shuffle_vector(level, narrow(None), wide(None))
            product = builder.mul(builder.sext(weights, wide), builder.sext(level, wide))
            total = builder.add(total, builder.trunc(builder.lshr(product, wide([16] * columns)), narrow))
        sums = builder.bitcast(sums, wide.as_pointer())
        builder.store(builder.add(builder.load(sums, align=4), builder.sext(total, wide)), sums, align=4)

    return types.void(matrix, rows, types.int64, levels, sums), emit


@intrinsic  # type: ignore[untyped-decorator]
def copy_record(_context: Any, target: Any, source: Any) -> Any:
    """An assignment would be spelt out byte by byte, which takes minutes to compile."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        cgutils.raw_memcpy(builder, *values, context.get_constant(types.int64, source.size), 1, align=8)

    return (types.void(target, source), emit) if target == source else None
