"""Working through a large table a few rows at a time.

A block stays in the processor's cache while several NumPy operations pass over it. That is much
faster than taking each operation over the whole table, and it keeps temporary arrays small.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from scipy import sparse

from nbhelpers.models.engine.threads import map_shares

Array: TypeAlias = np.ndarray[Any, Any]
Table: TypeAlias = Any  # a two-dimensional array, a CSR matrix or a DataFrame

BLOCK_CELLS = 2**18
FEW_CLASSES = 3  # up to here, SciPy multiplies by one class at a time faster than by them all


class SparseRows(sparse.csr_array):
    """A sparse block whose product with a few classes' weights takes the faster way."""

    def __matmul__(self, weights: Array) -> Array:
        if weights.ndim == 1 or weights.shape[1] > FEW_CLASSES:
            return super().__matmul__(weights)
        return np.array([self @ column for column in weights.T]).T


def laid_out(weights: Array) -> Array:
    """Store (classes, features) weights in the order that `X @ weights.T` reads them."""
    return np.asarray(weights, order="F" if len(weights) > FEW_CLASSES else "C")


def take_rows(table: Table, rows: slice) -> Table:
    """Return consecutive rows of a table without copying them."""
    if not sparse.issparse(table):
        return table.iloc[rows] if isinstance(table, pd.DataFrame) else table[rows]
    # SciPy's slicing and its constructor would both copy.
    starts = table.indptr[rows.start : rows.stop + 1]
    stored = slice(starts[0], starts[-1])
    view = SparseRows((rows.stop - rows.start, table.shape[1]), dtype=table.dtype)
    view.data, view.indices = table.data[stored], table.indices[stored]
    view.indptr = starts - starts[0]
    return view


def row_width(table: Table, dense_columns: int = 0) -> int:
    """Return how many cells a row takes up in a block, once some columns have been made dense."""
    if sparse.issparse(table):
        return table.nnz // table.shape[0] + 1 + dense_columns
    # Anything but an array of numbers is read a column at a time, which short blocks would slow.
    in_one_piece = isinstance(table, np.ndarray) and table.dtype.kind in "biuf"
    return table.shape[1] if in_one_piece else min(table.shape[1], 128)


def blocks(stop: int, width: int, cells: int = 0, start: int = 0) -> Iterator[slice]:
    """Cut rows of `width` cells into blocks that fit the cache, or that hold `cells` if more."""
    # Very wide rows overflow the cache anyway, and matrix products like a few dozen at a time.
    step = max(max(BLOCK_CELLS, cells) // width, min(64, 8 * BLOCK_CELLS // width), 1)
    return (slice(first, min(first + step, stop)) for first in range(start, stop, step))


def reduce_blocks(
    work: Callable[[slice], Any], combine: Callable, n_rows: int, width: int, cells: int = 0
) -> Any:
    """Do some work on every block of rows, on several threads, and combine the results in order."""

    def work_through(share: slice) -> Any:
        return reduce(combine, map(work, blocks(share.stop, width, cells, share.start)))

    # Work that asks for large blocks has a large cost for each, so a thread needs more rows.
    worth = width / max(1, cells / (4 * BLOCK_CELLS))
    return reduce(combine, map_shares(work_through, n_rows, worth))
