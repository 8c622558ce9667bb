"""A first look at a training table: what each column is, and which rows belong together."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbhelpers.models.auto import identifiers
from nbhelpers.models.auto.kinds import Learnt, learn, learn_presence
from nbhelpers.models.auto.text import Text
from nbhelpers.models.engine import copies
from nbhelpers.models.engine.blocks import Array
from nbhelpers.models.engine.inputs import as_array
from nbhelpers.spelling import are_varied

MANY_GAPS = 0.05


@dataclass
class Survey:
    columns: dict[Any, Learnt]
    left_out: dict[Any, str]  # and why
    present_only: list[Any]  # identifiers with many gaps, used only for whether they have a value
    entities: list[Any]  # the columns that shaped `groups`, with None for groups that were given
    copies: Array  # a number for each row, shared with its copies
    groups: Array  # likewise, with its near-copies and its entity's other rows too

    def keep_together(self, column: Any, name: Any = None) -> None:
        """Group the rows by a column too.

        Where the two groupings would chain into one large group, the first entity prevails.
        """
        own = read_groups(column, len(self.groups))
        both = copies.joined(self.groups, copies.links_within(own))
        largest = [np.bincount(groups).max() for groups in (both, own, self.groups)]
        fits = largest[0] <= max(len(own) / 10, 2 * largest[1], largest[2])
        if fits or not self.entities:
            self.groups = both if fits else own
            self.entities.append(name)


def survey(
    X: pd.DataFrame, y: Array, groups: Any, keep: Collection[Any], tick: Callable[[], object]
) -> Survey:
    """Read every column. With `groups`, no column is taken for the name of an entity."""
    if unknown := [name for name in keep if name not in X]:
        raise ValueError(f"keep names the column {unknown[0]!r}. Choose from {list(X)[:40]}.")
    columns, left_out, present_only, entities = {}, {}, [], []
    for name, column in X.items():
        with naming(name):
            learnt = learn(column, y.max() + 1)
        tick()
        if name not in keep and identifiers.could_be_id(column, learnt.reader.kind):
            if why := identifiers.numbers_each_row(column):
                if column.isna().mean() > MANY_GAPS:  # having a coupon code may matter
                    learnt = learn_presence(column)
                    present_only.append(name)
                else:
                    left_out[name] = why
            elif groups is None and identifiers.names_an_entity(column, y):
                left_out[name] = "it says whose row this is, and new rows may be someone else's"
                entities.append(name)
        if name not in left_out and _is_constant(learnt.identity):
            left_out[name] = "it is the same in every row"
        if name not in left_out:
            columns[name] = learnt

    everyone = np.arange(len(y))
    sentences = [column for column in columns.values() if _is_varied_text(column)]
    has_sentence = np.any([np.diff(c.parts[0].indptr) > 0 for c in sentences], axis=0)
    same = copies.copies_in_table(
        [c.identity for c in columns.values()] or [everyone], has_sentence
    )
    together = same
    for _, (words, _), identity in sentences:
        equal = copies.links_within(pd.factorize(identity)[0])[:, np.diff(words.indptr) > 0]
        together = copies.with_families(together, np.hstack([equal, copies.near_copies(words)]), y)
    found = Survey(columns, left_out, present_only, [], same, together)
    if groups is not None:
        found.keep_together(groups)
    for name in sorted(
        entities, key=lambda name: -identifiers.agreement(pd.factorize(X[name])[0], y)
    ):
        found.keep_together(X[name], name)
    return found


def read_groups(groups: Any, n_rows: int) -> Array:
    """Number the groups from 0. A row with a gap for its group is in one of its own."""
    values = groups if isinstance(groups, pd.Series) else as_array(groups)
    if values.shape != (n_rows,):
        raise ValueError(f"groups has shape {values.shape}. Give one for each of {n_rows} rows.")
    codes = pd.factorize(values)[0]
    return pd.factorize(np.where(codes < 0, n_rows + np.arange(n_rows), codes))[0]


@contextmanager
def naming(column: Any) -> Iterator[None]:
    """Complete a reader's complaint with the name of its column."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"Column {column!r} {error}") from None
    except TypeError as error:
        raise TypeError(f"Column {column!r} cannot be read. {error}") from None


def _is_constant(values: Array) -> bool:
    return all(len(pd.unique(some)) == 1 for some in (values[:1000], values))


def _is_varied_text(column: Learnt) -> bool:
    n_rows = len(column.identity)
    return isinstance(column.reader, Text) and are_varied(len(pd.unique(column.identity)), n_rows)
