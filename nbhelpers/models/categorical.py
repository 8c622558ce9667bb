"""The categorical likelihood, for columns that each take one of a few values.

    theta_cjk = P(x_j = k | c) = (N_cjk + alpha) / (n_c + alpha * K_j)
    log P(row | c) = sum over columns j of log theta_cjk, where k is the row's category

N_cjk counts the rows of class c with category k in column j, and K_j is the number of categories
in that column. A missing value is left out of both counts, and a class with no values takes those
of the whole column. When predicting, a missing value or an unseen category gives no evidence.
"""

from typing import Any

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.engine.blocks import Array, Table
from nbhelpers.models.engine.categories import Slots, as_categories, find_categories
from nbhelpers.models.engine.counts import or_pooled, pseudocount
from nbhelpers.models.engine.labels import Labels
from nbhelpers.models.engine.parameters import non_negative
from nbhelpers.models.engine.statistics import CategoryCounts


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

    def _count(self, X: Table, labels: Labels) -> CategoryCounts:
        """Return N_cjk: give each category a column of 0s and 1s, and add up each class's rows."""
        slots = Slots(find_categories(X, len(labels.classes)))
        return slots.split(labels.sum_by_class(X, slots.one_hot, n_slots=slots.edges[-1]))

    def _estimate(self, columns: CategoryCounts) -> None:
        self.categories_ = [categories for categories, _ in columns.values()]
        self.category_count_ = [N_ck for _, N_ck in columns.values()]
        self.feature_log_prob_ = [self._log_theta_of(N_ck) for N_ck in self.category_count_]
        self._slots, self._dense_columns = Slots(self.categories_), len(columns)
        self._log_theta = self._slots.join(self.feature_log_prob_)

    def _log_theta_of(self, N_ck: Array) -> Array:
        """Smooth one column's counts, shaped (classes, categories)."""
        N_ck = or_pooled(N_ck, has_values=N_ck.sum(axis=1, keepdims=True) > 0)
        n_c = N_ck.sum(axis=1, keepdims=True)
        K = N_ck.shape[1]
        alpha = pseudocount(non_negative(self.alpha, "alpha"), n_c)
        theta = (N_ck + alpha) / (n_c + alpha * K)
        return np.log(theta)

    def _log_likelihood(self, X: Table) -> Array:
        """The 1s of a row pick out its categories' log probabilities, and add them up."""
        return self._slots.one_hot(X) @ self._log_theta.T

    def _evidence(self, row: Table, a: int, b: int) -> Array:
        slots = self._slots.of(row)
        return self._log_theta[a, slots] - self._log_theta[b, slots]

    def _read(self, table: Table) -> Table:
        return as_categories(table)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.categorical = True
        return tags
