"""The class and the weight of each training row, and sums taken class by class."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from operator import iadd
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.exceptions import DataConversionWarning

from nbhelpers.models.engine.blocks import (
    Array,
    Table,
    reduce_blocks,
    row_width,
    take_rows,
)
from nbhelpers.models.engine.inputs import as_array, as_dense
from nbhelpers.models.engine.values import distinct, positions, union

NO_WEIGHT = "Every sample_weight is zero. Give at least one row a weight above zero."
CELLS_PER_CLASS = 2**16  # in a block that is summarised a class at a time


@dataclass(frozen=True)
class Labels:
    """Each row's class, as a position in `classes`, and how many times the row counts."""

    classes: Array
    codes: Array
    weights: Array | None = None

    def class_count(self) -> Array:
        """Return n_c, the number of rows in each class."""
        return np.bincount(self.codes, self.weights, len(self.classes)).astype(float)

    def sum_by_class(self, X: Table, read: Callable[[Table], Table], n_slots: int = 0) -> Array:
        """Add up each class's rows, times their weights. The shape is (classes, columns).

        `read` checks or converts each block first. It may spread the columns over `n_slots`.
        """
        shape = len(self.classes), n_slots or X.shape[1]

        def add_up(rows: slice) -> Array:
            block, codes = read(take_rows(X, rows)), self.codes[rows]
            weights = np.ones(len(codes)) if self.weights is None else self.weights[rows]
            if not sparse.issparse(block):
                members = weights, codes, np.arange(len(codes) + 1)
                return sparse.csc_array(members, shape=(shape[0], len(codes))) @ block
            # Move every entry to its class's row. `toarray` adds up those that land together.
            lengths, amounts = np.diff(block.indptr), block.data.astype(float, copy=False)
            if self.weights is not None:
                amounts = amounts * np.repeat(weights, lengths)
            cells = np.repeat(codes.astype(block.indices.dtype), lengths), block.indices
            return sparse.coo_array((amounts, cells), shape=shape).toarray()

        # Each block leads to a table of totals, so blocks are made several times larger than that.
        width = row_width(X, X.shape[1] if n_slots else 0)
        return reduce_blocks(add_up, iadd, X.shape[0], width, cells=4 * shape[0] * shape[1])

    def summarise_by_class(self, X: Table, summarise: Callable, add: Callable) -> Array:
        """Return statistics shaped (statistics, classes, columns), with zeros for an empty class.

        `summarise` gets a dense copy of some of a class's rows, and their weights.
        """
        n_classes, (n_rows, width) = len(self.classes), X.shape
        nothing = np.zeros_like(summarise(np.zeros((1, width)), np.ones(1)))

        def summarise_block(rows: slice) -> Array:
            block, codes = take_rows(X, rows), self.codes[rows]
            weights = np.ones(len(codes)) if self.weights is None else self.weights[rows]
            order = codes.astype(np.min_scalar_type(n_classes)).argsort(kind="stable")
            order = order[weights[order] > 0]
            members = np.split(order, codes[order].searchsorted(range(1, n_classes)))
            copies = ((as_dense(block[i]).astype(float, copy=False), weights[i]) for i in members)
            return np.stack([summarise(x, w) if len(w) else nothing for x, w in copies], axis=1)

        cells = n_classes * max(CELLS_PER_CLASS, 64 * width)
        return reduce_blocks(summarise_block, add, n_rows, width, cells)


def read_labels(y: Any, n_rows: int, sample_weight: Any = None, classes: Any = None) -> Labels:
    """Check labels and weights. Without `classes`, the classes are the labels with any weight."""
    codes, found = _distinct_labels(y, "y")
    if len(codes) != n_rows:
        raise ValueError(
            f"X has {n_rows} rows but y has {len(codes)}. Give one label for each row."
        )
    weights = read_weights(sample_weight, n_rows)
    counted = found if weights is None else found[np.bincount(codes, weights) > 0]
    classes = union(counted if classes is None else _distinct_labels(classes, "classes")[1])
    require_known(counted, classes)
    # A label with no weight is not a class. Its rows add nothing, so any class can hold them.
    return Labels(classes, positions(found, classes).clip(min=0).take(codes), weights)


def require_known(labels: Array, classes: Array) -> None:
    """Refuse labels that are not among the declared classes."""
    unknown = labels[positions(labels, classes) < 0]
    if len(unknown):
        raise ValueError(
            f"The labels {unknown[:5].tolist()} are not among the classes {classes[:20].tolist()}. "
            "List every label in `classes`, or leave it out to take labels as they come."
        )


def read_weights(sample_weight: Any, n_rows: int) -> Array | None:
    """Check that there is one finite weight, zero or more, for each row."""
    if sample_weight is None:
        return None
    try:
        weights = np.asarray(sample_weight, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError("sample_weight must hold numbers. Give one for each row.") from error
    if weights.ndim == 0:
        weights = np.full(n_rows, weights)
    if weights.shape != (n_rows,):
        raise ValueError(
            f"sample_weight has shape {weights.shape}. Give one weight for each of {n_rows} rows."
        )
    if not (weights.min() >= 0 and weights.max() < 1e150):
        raise ValueError(
            "sample_weight has a negative, missing or infinite value. "
            "A weight is a repeat count: use numbers from 0 up to 1e150."
        )
    return weights


def _distinct_labels(y: Any, name: str) -> tuple[Array, Array]:
    if y is None:
        raise ValueError("This model requires y to be passed, but the target y is None.")
    if isinstance(y, set | frozenset):
        y = list(y)
    from_list = isinstance(y, list | tuple)
    y = y.array if isinstance(y, pd.Series) else as_array(y)
    if y.ndim == 2 and y.shape[1] == 1:
        message = "A column-vector y was passed when a 1d array was expected. Pass y.ravel()."
        warnings.warn(message, DataConversionWarning, stacklevel=2)
        y = y[:, 0]
    if y.ndim != 1 or len(y) == 0:
        raise ValueError(f"{name} should be a 1d array of labels, but its shape is {y.shape}.")
    codes, found = distinct(y)
    if codes.min() < 0:
        raise ValueError(f"{name} has missing labels (NaN or None). Remove or label those rows.")
    if found.dtype.kind in "fcO":
        labels = found.tolist()
        if any(isinstance(v, complex) or (isinstance(v, Real) and v % 1 != 0) for v in labels):
            raise ValueError(
                f"Unknown label type: {name} holds continuous values, but a classifier needs "
                "classes. Use whole numbers or strings, or cut the values into ranges."
            )
        if from_list and all(isinstance(label, str) for label in labels):
            found = found.astype(str)
    return codes, found
