"""Refusals that concern columns. A likelihood knows a column's position, the model its name."""

from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd

from nbhelpers.models.engine.blocks import Array

MOST_CELLS = 250_000_000  # in one table of counts: 2 GB, and a model holds a few such tables


class ColumnError(ValueError):
    """What is wrong with the column at a position. `problem` continues "Column 3 ..."."""

    def __init__(self, column: int, problem: str) -> None:
        super().__init__(column, problem)
        self.column, self.problem = column, problem


@contextmanager
def naming_columns(names: pd.Index | None) -> Iterator[None]:
    """Turn a `ColumnError` into a sentence that names its column."""
    try:
        yield
    except ColumnError as error:
        name = error.column if names is None else names.tolist()[error.column]
        raise ValueError(f"Column {name!r} {error.problem}") from None


@contextmanager
def within(columns: Array) -> Iterator[None]:
    """For work on some of a table's columns: report a column by its place in the whole table."""
    try:
        yield
    except ColumnError as error:
        raise ColumnError(int(columns[error.column]), error.problem) from None


def require_columns(known: pd.Index | None, given: pd.Index | None) -> None:
    """Refuse names other than those that were counted. Unnamed columns go by position."""
    if known is not None and given is not None and not known.equals(given):
        missing = known.difference(given, sort=False)[:5].tolist()
        unseen = given.difference(known, sort=False)[:5].tolist()
        faults = [f"{missing} missing"] * bool(missing) + [f"{unseen} new"] * bool(unseen)
        raise ValueError(
            "The feature names should match those that were passed during fit, but the "
            f"columns differ: {' and '.join(faults) or 'they are reordered or repeated'}. "
            "Select the same columns in the same order, as in X[model.feature_names_in_]."
        )


def require_room(n_classes: int, n_columns: int) -> None:
    """Refuse a model with too many classes and columns to hold."""
    if n_classes * n_columns > MOST_CELLS:
        raise ValueError(
            f"{n_classes:,} classes and {n_columns:,} columns need more than {MOST_CELLS:,} "
            "counts. Check that y holds classes and not identifiers, or use fewer columns."
        )


def require_room_for_categories(n_classes: int, sizes: dict[int, int]) -> None:
    """Refuse columns with too many categories to count, blaming the one that has the most."""
    if n_classes * sum(sizes.values()) > MOST_CELLS:
        j = max(sizes, key=sizes.__getitem__)
        raise ColumnError(
            j,
            f"has at least {sizes[j]:,} categories. With {n_classes:,} classes, the model would "
            f"need more than {MOST_CELLS:,} counts. If it only identifies a row, leave it out.",
        )
