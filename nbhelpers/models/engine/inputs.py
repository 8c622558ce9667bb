"""Turning whatever was passed as `X` into a table, and checking the numbers in it."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbhelpers.models.engine.blocks import Array, Table

INFINITY = "X contains infinity. Replace it with a finite number, or remove the row."
NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal"}
TIMES = {"datetime64", "datetime", "date", "timedelta64", "timedelta", "time", "period", "complex"}


def as_array(values: Any, keep_types: bool = False) -> Array:
    """Like `np.asarray`, but numbers beside words stay numbers, and masked values are missing.

    With `keep_types`, booleans beside numbers in a list stay booleans too.
    """
    if isinstance(values, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(values), None, values.data)  # type: ignore[call-overload]
    array = np.asarray(values)
    if isinstance(values, list | tuple):
        rounded = array.dtype.kind == "f" and (np.abs(array) > 2**53).any()  # if they were integers
        keep_types = keep_types or bool(rounded) or array.dtype.kind in "US"
        return np.asarray(values, dtype=object) if keep_types else array
    return array.astype(object) if array.dtype.kind == "T" else array


def as_table(X: Any, keep_types: bool = False) -> Table:
    """Return X as a non-empty two-dimensional array, CSR matrix or DataFrame."""
    if not isinstance(X, pd.DataFrame) and not sparse.issparse(X):
        try:
            X = as_array(X, keep_types)
        except ValueError as error:
            raise ValueError("The rows of X differ in length. Mark each gap with None.") from error
    if X.ndim != 2:
        raise ValueError(
            f"X must be a table of rows and columns, but its shape is {X.shape}. Reshape your "
            "data: pass [row] for a single row, or X.reshape(-1, 1) for a single column. "
            "Turn text into counts first, with CountVectorizer."
        )
    for size, noun in zip(X.shape, ("sample", "feature"), strict=True):
        if size == 0:
            raise ValueError(
                f"X is empty: it has 0 {noun}(s) (shape={X.shape}) while a minimum of 1 is "
                "required. Check the step that loaded or filtered it."
            )
    if not isinstance(X, pd.DataFrame) and X.dtype.kind == "c":
        raise ValueError("Complex data not supported. Give the real and imaginary parts apart.")
    if sparse.issparse(X) and X.format != "csr":
        # Converting from COO adds up repeated entries, which could overflow a small integer type.
        return (X.astype(float) if X.format == "coo" else X).tocsr()
    return X


def as_row(row: Any, columns: pd.Index | None) -> Table:
    """Return a single row, given in any form, as a table. A dict's keys may be in any order."""
    if isinstance(row, dict):
        in_order = columns is not None and set(row) == set(columns)
        row = pd.Series(row, index=columns if in_order else None, dtype=object).to_frame().T
    elif isinstance(row, pd.Series):
        unnamed = isinstance(row.index, pd.RangeIndex)
        row = row.to_numpy() if unnamed else row.to_frame().T
    elif not isinstance(row, pd.DataFrame) and not sparse.issparse(row):
        row = as_array(row)
    table = as_table(row.reshape(1, -1) if row.ndim < 2 else row)
    if table.shape[0] != 1:
        raise ValueError(f"Got {table.shape[0]} rows. Pass one row at a time.")
    return table


def column_names(table: Table) -> pd.Index | None:
    """Return the names of the columns, if they have any."""
    return table.columns if isinstance(table, pd.DataFrame) else None


def select_columns(table: Table, columns: Array) -> Table:
    """Return the columns at some positions, given in order."""
    if len(columns) == table.shape[1]:
        return table
    return table.take(columns, axis=1) if isinstance(table, pd.DataFrame) else table[:, columns]


def type_of_column(table: Table, j: int) -> str | None:
    """Say whether a column holds "numbers" or "other" values, or None if it holds only gaps."""
    if not isinstance(table, pd.DataFrame | np.ndarray):
        return "other" if table.dtype == bool else "numbers"
    column = table.iloc[:, j] if isinstance(table, pd.DataFrame) else table[:, j]
    values = column.array if isinstance(column, pd.Series) else column
    if pd.isna(values[:1])[0] and pd.isna(values).all():
        return None
    contents = pd.api.types.infer_dtype(column)
    if contents in ("mixed", "mixed-integer"):  # perhaps only because of how gaps are marked
        contents = pd.api.types.infer_dtype(column[~pd.isna(column)])
    if contents in TIMES:
        raise ValueError(
            f"Column {getattr(column, 'name', j)!r} holds {contents} values. Convert it to "
            "numbers, drop it, or name it as 'categorical' in `likelihoods`."
        )
    return "numbers" if contents in NUMBERS else "other"


def as_numbers(table: Table) -> Table:
    """Return a table as a numeric array or CSR matrix, with NaN for a missing value."""
    if isinstance(table, pd.DataFrame):
        dtypes = set(table.dtypes.tolist())
        if all(isinstance(dtype, np.dtype) and dtype.kind in "biuf" for dtype in dtypes):
            return table.to_numpy(dtype=np.result_type(*dtypes))
        if all(isinstance(dtype, pd.SparseDtype) and dtype.fill_value == 0 for dtype in dtypes):
            return table.sparse.to_coo().tocsr()
        columns = [_as_floats(column, f"Column {name!r}") for name, column in table.items()]
        return np.array(columns).T
    return table if table.dtype.kind in "biuf" else _as_floats(table, "X")


def _as_floats(values: Array | pd.Series, name: str) -> Array:
    if values.dtype.kind in "cmM":
        raise ValueError(f"{name} holds {values.dtype} values. Convert them to real numbers.")
    if isinstance(values, pd.Series) and values.dtype.kind in "biuf":
        return values.to_numpy(dtype=float, na_value=np.nan)
    objects = np.asarray(values, dtype=object)
    try:
        return np.where(pd.isna(objects), np.nan, objects).astype(float)
    except (ValueError, OverflowError) as error:
        raise ValueError(
            f"{name} must hold numbers ({error}). For categories, use CategoricalNaiveBayes, "
            "or MixedNaiveBayes with that column's likelihood set to 'categorical'."
        ) from error


def as_dense(block: Table) -> Array:
    """Return one block of rows as a dense array."""
    return block.astype(float).toarray() if sparse.issparse(block) else block


def find_missing(values: Array) -> Array | None:
    """Return where values are NaN, or None if none is. Refuse infinities."""
    if values.dtype.kind != "f" or np.isfinite(values).all():
        return None
    if np.isinf(values).any():
        raise ValueError(INFINITY)
    return np.isnan(values)


def close_gaps(x: Array, weights: Array) -> tuple[Array, Array]:
    """Return each column's weight of known values, and the value in its heaviest known row.

    Missing values in x are overwritten with that value, so their distance from it is 0.
    """
    if (missing := find_missing(x)) is None:
        return np.full(x.shape[1], weights.sum()), x[weights.argmax()].copy()
    known = weights[:, None] * ~missing
    heaviest = np.nan_to_num(x[known.argmax(axis=0), np.arange(x.shape[1])])
    np.copyto(x, heaviest, where=missing)
    return known.sum(axis=0), heaviest
