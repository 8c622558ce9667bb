"""Refusals that concern one column. A likelihood knows its position, and the model its name."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pandas as pd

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
def within(columns: Sequence[int]) -> Iterator[None]:
    """For work on some of a table's columns: report a column by its place in the whole table."""
    try:
        yield
    except ColumnError as error:
        raise ColumnError(columns[error.column], error.problem) from None


def require_room(n_classes: int, n_columns: int) -> None:
    """Refuse a model with too many classes and columns to hold."""
    if n_classes * n_columns > MOST_CELLS:
        raise ValueError(
            f"{n_classes:,} classes and {n_columns:,} columns need more than {MOST_CELLS:,} "
            "counts. Check that y holds classes and not identifiers, or use fewer columns."
        )


def require_room_for_categories(n_classes: int, sizes: Sequence[int]) -> None:
    """Refuse columns with too many categories to count, blaming the one that has the most."""
    if n_classes * sum(sizes) > MOST_CELLS:
        raise ColumnError(
            sizes.index(max(sizes)),
            f"has at least {max(sizes):,} categories. With {n_classes:,} classes, the model would "
            f"need more than {MOST_CELLS:,} counts. If it only identifies a row, leave it out.",
        )
