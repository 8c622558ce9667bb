"""The categorical likelihood, for columns that each take one of a few values.

    P(x_j = k | c) = (N_cjk + alpha) / (n_c + alpha * K_j)

N_cjk counts the rows of class c with category k in column j, and K_j is the number of categories
in that column. A missing value is left out of both counts, and a class with no values takes those
of the whole column. When predicting, a missing value or an unseen category gives no evidence.
"""

from dataclasses import dataclass
from functools import reduce
from operator import iadd
from typing import Any, Self

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.blocks import Array, Table
from nbhelpers.models.categories import Coded, Slots, as_categories
from nbhelpers.models.columns import require_room_for_categories
from nbhelpers.models.labels import Labels
from nbhelpers.models.linear import WeightedSum
from nbhelpers.models.parameters import non_negative
from nbhelpers.models.smoothing import log_smoothed, or_pooled
from nbhelpers.models.statistics import widened
from nbhelpers.models.values import positions, union


@dataclass(frozen=True)
class CategoryCounts:
    """For each column: its categories, and a (classes, categories) table of counts."""

    categories: list[Array]
    counts: list[Array]

    def __add__(self, other: Self) -> Self:
        """Add the tables, each first given room for the categories that only the other has."""
        categories = [union(*pair) for pair in zip(self.categories, other.categories, strict=True)]
        require_room_for_categories(len(self.counts[0]), list(map(len, categories)))
        pairs = zip(self._counts_over(categories), other._counts_over(categories), strict=True)
        return type(self)(categories, [ours + theirs for ours, theirs in pairs])

    def _counts_over(self, categories: list[Array]) -> list[Array]:
        return [
            widened(counts, positions(ours, wanted), len(wanted), axis=1)
            for counts, ours, wanted in zip(self.counts, self.categories, categories, strict=True)
        ]

    def widened(self, places: Array, size: int, axis: int) -> Self:
        """Make room for `size` classes (axis 0) or columns (axis 1), with ours at `places`."""
        if axis == 0:
            require_room_for_categories(size, list(map(len, self.categories)))
            return type(self)(self.categories, [widened(N, places, size) for N in self.counts])
        categories, counts = [np.empty(0)] * size, [self.counts[0][:, :0]] * size
        for ours, j in enumerate(places):
            categories[j], counts[j] = self.categories[ours], self.counts[ours]
        return type(self)(categories, counts)


class CategoricalNaiveBayes(NaiveBayes):
    """Naive Bayes for categories, given as words, numbers or any other codes.

    Parameters
    ----------
    alpha : float, default=1.0
        Added to every count. With 0, one category that a class never had rules that class out.
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default, each class's share of the rows.

    Attributes
    ----------
    categories_ : list of arrays
        Each column's categories, in order.
    category_count_ : list of arrays of shape (classes, categories)
        N_cjk.
    feature_log_prob_ : list of arrays of shape (classes, categories)
        log P(x_j = k | c).

    Examples
    --------
    >>> model = CategoricalNaiveBayes().fit([["sun"], ["rain"], ["rain"]], ["go", "go", "stay"])
    >>> model.predict_proba([["rain"]]).round(2).tolist()
    [[0.6, 0.4]]
    """

    def __init__(self, alpha: float = 1.0, priors: Any = None) -> None:
        self.alpha = alpha
        self.priors = priors

    def _read(self, table: Table, learning: bool) -> Table:
        return as_categories(table)

    def _count(self, X: Table, labels: Labels) -> CategoryCounts:
        coded = Coded.of(X, len(labels.classes))
        parts = labels.beside(coded.codes, n_totals=coded.slots.edges[-1])
        by_slot = reduce(iadd, (rows.sum_by_class(coded.one_hot(block)) for block, rows in parts))
        counts = coded.slots.split(by_slot)
        seen = [N.any(axis=0) for N in counts]
        return CategoryCounts(
            [values[keep] for values, keep in zip(coded.slots.categories, seen, strict=True)],
            [N[:, keep] for N, keep in zip(counts, seen, strict=True)],
        )

    def _estimate(self, statistics: CategoryCounts) -> "CategoryScorer":
        alpha = non_negative(self.alpha, "alpha")
        self.categories_ = statistics.categories
        self.category_count_ = statistics.counts
        counts = (or_pooled(N, N.sum(axis=1, keepdims=True) > 0) for N in statistics.counts)
        self.feature_log_prob_ = [
            log_smoothed(N, N.sum(axis=1, keepdims=True), alpha, N.shape[1]) for N in counts
        ]
        slots = Slots(self.categories_)
        return CategoryScorer(slots, WeightedSum(slots.join(self.feature_log_prob_)))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.categorical = True
        return tags


@dataclass(frozen=True)
class CategoryScorer:
    """Looks up each value's log probability, and adds them along the row."""

    slots: Slots
    log_prob: WeightedSum

    def log_likelihood(self, block: Table, relative: bool) -> Array:
        return self.log_prob.of(self.slots.one_hot(self.slots.of(block)), relative)

    def evidence(self, row: Table, a: int, b: int) -> Array:
        by_column = self.log_prob.weights[:, self.slots.of(row)[0]]
        return by_column[a] - by_column[b]

    def cells_per_row(self, table: Table) -> int:
        return table.shape[1]
