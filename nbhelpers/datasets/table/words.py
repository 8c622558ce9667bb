"""Columns of categories, free text and labels, and the marks that stand for a gap."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray

from nbhelpers.datasets.table.column import Column
from nbhelpers.spelling import FEW_CATEGORIES, are_exact_codes, are_sentences, plain

GAPS_AMONG_WORDS = frozenset(
    {"?", "-", "--", "–", "—", "NA", "N/A", "n/a", "N.A.", "n.a.", "<NA>", "NaN", "nan", "NULL"}
    | {"null", "\\N", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}
)
# Among words these may be real: "None" is a level of pain, and "Na" is sodium.
GAPS_AMONG_NUMBERS = GAPS_AMONG_WORDS | {"None", "none", "na", "Na", "NAN", "Null", "missing", "."}
REGIONS = {"EU", "EUR", "EMEA", "APAC", "LATAM", "ASIA"}
MOST_CLASSES_RESPELT = 1000


def as_written(column: Column, gap: object = np.nan) -> ExtensionArray:
    values = np.append(column.values, np.array(gap, object))
    # Unlike pd.array, a Series keeps a gap as NaN under Colab's pandas 2 too.
    return pd.Series(values, dtype="str").array.take(column.codes)


def _without_gaps(column: Column) -> Column:
    """Blank the usual marks for a gap, except where the other values show that one is real."""
    others = set(column.values) - GAPS_AMONG_WORDS
    real = {"-"} if "+" in others else set()
    are_countries = all(re.fullmatch("[A-Z]{2}", value) for value in others) and others - {
        "NO",
        "OK",
    }
    if are_countries or others & REGIONS:
        real.add("NA")  # Namibia beside ZA, or North America beside EU
    return column.without(GAPS_AMONG_WORDS - real)


def _spelt_alike(column: Column, most: int) -> Column:
    """Where there are few values, give Yes and yes whichever spelling is commoner."""
    if len(column.values) > most:
        return column
    keys = list(map(plain, column.values))
    if len(set(keys)) == len(keys) or are_exact_codes(column.values):
        return column
    rarest_first = np.argsort(-column.counts(), kind="stable")[::-1]
    spelling = {keys[i]: column.values[i] for i in rarest_first}
    return replace(column, values=np.array([spelling[key] for key in keys], dtype=object))


def read_words(column: Column) -> ExtensionArray:
    """Categories with NaN for a gap, or free text with "", which a vectoriser accepts."""
    if are_sentences(column.values, column.counts().sum()):
        return as_written(column, gap="")
    return as_written(_spelt_alike(_without_gaps(column), FEW_CATEGORIES))


def read_labels(column: Column) -> ExtensionArray | np.ndarray:
    """Integers if every label is a whole number, and otherwise words."""
    column = _without_gaps(column)
    whole = [re.fullmatch(r"([-+]?(?:0|[1-9]\d{0,14}))(?:[.,]00?)?", v) for v in column.values]
    if all(whole):
        labels = column.spread(np.array([int(m[1]) for m in whole if m], dtype=np.int64))
        return pd.array(labels, dtype="Int64") if np.isnan(labels).any() else labels
    return as_written(_spelt_alike(column, MOST_CLASSES_RESPELT))
