"""`load_table`, which puts the steps together."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral
from os import PathLike
from pathlib import Path

import pandas as pd

from nbhelpers.datasets.table.cells import Cells, read_cells, unique_names
from nbhelpers.datasets.table.column import Column, Doubt
from nbhelpers.datasets.table.formats import OLDER, read_source
from nbhelpers.datasets.table.header import find_header, listing, position
from nbhelpers.datasets.table.numerals import choose_decimal, find_numerals
from nbhelpers.datasets.table.reading import Reading
from nbhelpers.datasets.table.rows import Rows
from nbhelpers.datasets.table.top import Top, tidy_name
from nbhelpers.datasets.table.words import GAPS_AMONG_NUMBERS, as_written, read_labels, read_words
from nbhelpers.spelling import FEW_CATEGORIES, NUMBER


def load_table(
    path: str | PathLike[str],
    label: str | int | None = None,
    *,
    names: Iterable[str] = (),
    header: bool | None = None,
    sheet: str | None = None,
    words: str | Iterable[str] = (),
    missing: str | Iterable[str] = (),
    decimal: str | None = None,
    encoding: str | None = None,
    keep_unlabelled: bool = False,
) -> tuple[pd.DataFrame, pd.Series]:
    """Read a file of up to 500 MB, or a folder of texts for each class, as features and labels.

    It may be CSV or the like, a workbook, ARFF, JSON or JSON Lines. Where its rows or labels could
    be read in two ways, a ValueError names the line and the fix. docs/own-data.md has the rules.

    Parameters
    ----------
    path
        The file or folder.
    label
        The column to predict: its name, or its position, such as 0 or -1. None for a folder.
    names
        Names for the columns of a file with no header. By default they are x0, x1 and so on.
    header
        Whether the first row holds names. Needed only when the file does not show it.
    sheet
        The sheet to read, if a workbook has several.
    words
        Columns to keep as they are written, even if they look like numbers or hold "NA".
    missing
        Marks for a gap among the features, such as "unknown" or "-999", besides the usual ones.
    decimal
        "." or ",". Needed only when nothing in the file shows what 1.234 or 1,234 means.
    encoding
        Needed only if accents come out wrong.
    keep_unlabelled
        Give a row with no label NaN, where the default is to refuse the file.

    Returns
    -------
    X : DataFrame
        Every other column, as numbers or as strings. A gap is NaN, or "" in free text.
    y : Series
        The labels: integers if all are whole numbers, and otherwise strings.
    """
    path = Path(path).expanduser()
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    top = Top(read_source(path, encoding, OLDER, sheet))
    if path.is_dir():
        label = "label"
    if isinstance(label, bool) or not isinstance(label, str | Integral):
        raise TypeError(
            f"label must be a column's name or position, not {label!r}. "
            f"The file starts with {listing(top.first_row().cells)}."
        )
    label = tidy_name(label) if isinstance(label, str) else int(label)
    rows = Rows(top, find_header(top, label, _tidied(names), header))
    found = unique_names(rows.names)
    label = (
        _name_in(found, label) if isinstance(label, str) else found[label % len(rows.header.names)]
    )
    if rows.names.count(label) > 1:
        raise ValueError(f"Several columns are named {label!r}. Give the label its own name.")
    verbatim = {_name_in(found, name) for name in _tidied(words)}
    verbatim |= set(_tidied(top.source.categories)) - {label}

    reading = Reading(
        top.source.encoding, found * rows.header.is_data, label, _tidied(missing), decimal
    )
    written = {found.index(name) for name in {label} | verbatim}
    cells = read_cells(rows, written, set(reading.missing), decimal)
    target = cells.columns.pop(label, cells.row_names if label == found[0] else None)
    if not isinstance(target, Column):
        raise ValueError(
            f"The label's column is empty. The others are {listing(list(cells.columns))}."
        )
    if not cells.columns:
        raise ValueError(f"The file has no column besides {label!r} to predict it from.")
    index = None if target is cells.row_names else cells.index()
    y = pd.Series(_labels(target, label in verbatim), index, name=label)
    if y.hasnans and not keep_unlabelled:
        row = y.isna().argmax()
        raise ValueError(
            f"{y.index[row] if path.is_dir() else target.place(row).capitalize()} has no label "
            f"in column {label!r} "
            f"(rows without one: {y.isna().sum():,} of {len(y):,}). Label or delete them, or pass "
            f"keep_unlabelled=True. If a mark such as NA is a real class, pass words=[{label!r}]."
        )
    X = pd.DataFrame(_features(cells, verbatim, reading, rows.separator), index)
    reading.attach_to(X)
    for name, doubt in reading.doubts.items():
        warnings.warn(
            f"{doubt} It is kept as text; words=[{name!r}] says that it is.", stacklevel=2
        )
    return X, y


def _tidied(given: str | Iterable[str]) -> list[str]:
    """An option's names or marks, spelt as they will be in the file once it is read."""
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return list(map(tidy_name, items))


def _name_in(names: list[str], name: str) -> str:
    if (place := position(name, names)) is None:
        raise ValueError(f"No column is named {name!r}. The columns found are {listing(names)}.")
    return names[place]


def _labels(column: Column, verbatim: bool) -> object:
    if verbatim:
        return as_written(column)
    n_values, first = len(column.values), column.values[:FEW_CATEGORIES]
    numbers = [value for value in first if NUMBER.fullmatch(value)]
    has_fractions = any(re.search(r"[.,]\d*[1-9]", value) for value in numbers)
    if (
        n_values > FEW_CATEGORIES
        and 2 * len(numbers) > len(first)
        and (has_fractions or 2 * n_values > len(column.codes))
    ):
        raise ValueError(
            f"Column {column.name!r} has {n_values:,} different numbers, such as {column.cite(0)}, "
            "so it holds amounts and not classes. Choose another label, or cut this one into a few "
            f"ranges. If they are classes, pass words=[{column.name!r}]."
        )
    return read_labels(column)


def _features(
    cells: Cells, verbatim: set[str], reading: Reading, separator: str
) -> dict[str, object]:
    """Give each column its type, and note in `reading` what was decided."""
    features: dict[str, object] = dict(cells.columns)
    columns = {
        n: c.without(set(reading.missing))
        for n, c in cells.columns.items()
        if isinstance(c, Column)
    }
    numeric = {}
    for name in [name for name in columns if name not in verbatim]:
        with _noting_doubt(name, reading):
            if numerals := find_numerals(columns[name].without(GAPS_AMONG_NUMBERS)):
                numeric[name] = numerals
    shown = cells.shown | {
        mark for n in numeric.values() if len(n.decimals) == 1 for mark in n.decimals
    }
    reading.shown = sorted(shown)
    for name, column in columns.items():
        if numerals := numeric.get(name):
            with _noting_doubt(name, reading):
                mark = choose_decimal(numerals, reading.decimal, shown, separator)
                features[name] = numerals.convert(mark)
                reading.units[name] = numerals.unit()
                continue
        features[name] = as_written(column) if name in verbatim else read_words(column)
    return features


@contextmanager
def _noting_doubt(name: str, reading: Reading) -> Iterator[None]:
    """A column may never be used, so doubt about it does not stop the load."""
    try:
        yield
    except Doubt as doubt:
        reading.doubts[name] = str(doubt)
