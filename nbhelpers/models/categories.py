"""Finding each column's categories, and giving every category of every column its own number."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from nbhelpers.models.blocks import Array, SideBySide, Table, blocks
from nbhelpers.models.columns import MOST_CELLS, ColumnError, require_room_for_categories
from nbhelpers.models.inputs import INFINITY, as_dense, find_missing
from nbhelpers.models.values import Finder, distinct, positions, union

WIDEST_RANGE = 1024  # whole numbers this close together serve as positions, with no hashing


def as_categories(table: Table) -> Table:
    """Return a table as a numeric array or matrix, or else as columns of their own types."""
    if not isinstance(table, pd.DataFrame):
        if table.dtype.kind in "biuf":
            return table
        return SideBySide(dict(enumerate(table.T)), table.shape)
    dtype, *others = set(table.dtypes.tolist())
    if not others and isinstance(dtype, np.dtype) and dtype.kind in "biuf":
        return table.to_numpy()
    return SideBySide({j: column.array for j, (_, column) in enumerate(table.items())}, table.shape)


@dataclass(frozen=True)
class Slots:
    """One long row of slots. Each column has one for the missing, then one for each category."""

    categories: list[Array]

    @cached_property
    def edges(self) -> Array:
        """Column j owns the slots from edges[j] up to edges[j + 1]."""
        return np.cumsum([0, *(len(values) + 1 for values in self.categories)])

    def split(self, by_slot: Array) -> list[Array]:
        """Cut a (classes, slots) array into a (classes, categories) array for each column."""
        return [by_slot[:, start + 1 : stop] for start, stop in pairwise(self.edges.tolist())]

    def join(self, by_column: list[Array]) -> Array:
        """Undo `split`, with 0 in the slots for the missing."""
        zero = np.zeros((len(by_column[0]), 1))
        return np.concatenate([part for table in by_column for part in (zero, table)], axis=1)

    def of(self, block: Table) -> Array:
        """Return the slot of every value in a block. An unseen category counts as missing."""
        block = as_dense(block)
        if isinstance(block, np.ndarray) and self._by_position is not None:
            low, high, offsets, table = self._by_position
            return table.take(_whole_numbers(block, low).clip(low, high) + offsets)
        slots = np.empty(block.shape, dtype=np.int32, order="F")
        for j, column in enumerate(_columns(block)):
            codes, found = _distinct(column)
            try:
                places = self._finders[j].places(found)
            except ValueError as error:
                raise ColumnError(j, f"cannot be read. {error}") from None
            # A missing value has code -1, which picks the -1 at the end.
            slots[:, j] = (np.append(places, -1) + self.edges[j] + 1).take(codes)
        return slots

    def one_hot(self, slots: Array) -> sparse.csr_array:
        """Return a sparse matrix with a 1 in each of a row's slots."""
        starts = np.arange(0, slots.size + 1, slots.shape[1], dtype=slots.dtype)
        entries = np.ones(slots.size), slots.ravel(), starts
        return sparse.csr_array(entries, shape=(len(slots), self.edges[-1]))

    @cached_property
    def _finders(self) -> list[Finder]:
        return [Finder(values) for values in self.categories]

    @cached_property
    def _by_position(self) -> tuple[int, int, Array, Array] | None:
        """If all categories are small whole numbers, a table of slots by column and number.

        The numbers `low` and `high` lie just outside them, and stand for any other value.
        """
        if any(values.dtype.kind not in "biuf" for values in self.categories):
            return None
        values = np.concatenate(self.categories, dtype=float)
        if (ends := _whole_range(values[:, None], WIDEST_RANGE)) is None:
            return None
        low, high = ends[0] - 1, ends[1] + 1
        offsets = np.arange(len(self.categories)) * (high - low + 1) - low
        table = np.zeros(len(offsets) * (high - low + 1), dtype=np.int32)
        places = values.astype(np.intp) + np.repeat(offsets, np.diff(self.edges) - 1)
        table[places] = np.delete(np.arange(self.edges[-1]), self.edges[:-1])
        return low, high, offsets, table


@dataclass(frozen=True)
class Coded:
    """Training rows as whole numbers: code `first + k` in a column is its k-th category.

    The categories are in order, and may include some that no row has.
    """

    slots: Slots
    codes: Array
    first: int

    @classmethod
    def of(cls, X: Table, n_classes: int) -> "Coded":
        """Code the rows, unless counting them for this many classes would take too much room."""
        if isinstance(X, np.ndarray) and (ends := _whole_range(X, min(WIDEST_RANGE, len(X)))):
            values = np.arange(ends[0], ends[1] + 1).astype(X.dtype)
            if n_classes * len(values) * X.shape[1] <= MOST_CELLS:
                return cls(Slots([values] * X.shape[1]), X, first=ends[0])
        categories: list[Array] = []
        columns, room = [], MOST_CELLS // n_classes
        for codes, found in map(_distinct, _columns(X)):
            if (room := room - len(found)) < 0:
                require_room_for_categories(n_classes, [*map(len, categories), len(found)])
            categories.append(union(found))
            in_order = np.append(positions(found, categories[-1]), -1)
            columns.append(in_order.astype(np.min_scalar_type(-len(in_order))).take(codes))
        return cls(Slots(categories), np.array(columns).T, first=0)

    def one_hot(self, codes: Array) -> sparse.csr_array:
        """Return some rows of `codes` as a sparse matrix with a column for each slot."""
        offsets = self.slots.edges[:-1] + 1 - self.first
        return self.slots.one_hot(_whole_numbers(codes, self.first - 1) + offsets)


def _whole_range(X: Array, widest: int) -> tuple[int, int] | None:
    """Return the least and greatest value, if all are whole numbers that lie close together."""
    low, high = np.inf, -np.inf
    for rows in blocks(*X.shape):
        x = X[rows]
        low = np.fmin(low, float(np.fmin.reduce(x, axis=None)))
        high = np.fmax(high, float(np.fmax.reduce(x, axis=None)))
        if high - low > widest or (x.dtype.kind == "f" and (np.floor(x) < x).any()):
            return None
    return (int(low), int(high)) if -(2**24) < low <= high < 2**24 else None


def _whole_numbers(block: Array, otherwise: int) -> Array:
    """Return a block as integers, with `otherwise` for what is missing, fractional or huge."""
    if np.can_cast(block.dtype, np.intp):
        return block.astype(np.intp, copy=False)
    find_missing(block)
    whole = block.astype(np.intp)
    np.copyto(whole, otherwise, where=whole != block)
    return whole


def _columns(X: Table) -> Table:
    if sparse.issparse(X):
        by_column = X.T.tocsr()
        return (as_dense(by_column[[j]])[0] for j in range(X.shape[1]))
    return X.parts.values() if isinstance(X, SideBySide) else X.T


def _distinct(column: Table) -> tuple[Array, Array]:
    codes, found = distinct(column)
    if found.dtype.kind in "fO" and not {np.inf, -np.inf}.isdisjoint(found.tolist()):
        raise ValueError(INFINITY)
    return codes, found
