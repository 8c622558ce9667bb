"""The Bernoulli likelihood, for features that are present or absent.

    theta_cw = (rows of class c that have w + alpha) / (n_c + 2 * alpha)
    log P(row | c) = sum over present w of log theta_cw + sum over absent w of log(1 - theta_cw)

A row in which w is missing counts on neither side, in fitting or in scoring. A class in which w
is always missing takes the counts of the whole column.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add
from typing import Any

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.blocks import Array, Table, stored_width
from nbhelpers.models.inputs import as_dense, read_presence
from nbhelpers.models.labels import Labels
from nbhelpers.models.linear import WeightedSum
from nbhelpers.models.parameters import non_negative
from nbhelpers.models.smoothing import log_smoothed, or_pooled, remainder
from nbhelpers.models.statistics import Statistics


@dataclass(frozen=True)
class PresenceCounts(Statistics):
    """In how many rows of each class each feature is present, and in how many it is known."""

    present: Array
    observed: Array  # one column, n_c, unless values are missing

    @cached_property
    def absent(self) -> Array:
        return remainder(self.observed, self.present)

    def or_pooled(self, has_values: Array) -> "PresenceCounts":
        """Where a class has no values, put the counts of the whole column."""
        return PresenceCounts(*(or_pooled(N, has_values) for N in (self.present, self.observed)))


class BernoulliNaiveBayes(NaiveBayes):
    """Naive Bayes for yes-or-no features. A value above 0 is present, and NaN is missing.

    Parameters
    ----------
    alpha : float, default=1.0
        Added to the count of rows with a feature, and to the count without it.
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default, each class's share of the rows.

    Attributes
    ----------
    feature_count_ : array of shape (classes, features)
        The number of rows in which each feature is present.
    feature_log_prob_ : array of shape (classes, features)
        log theta_cw.

    Examples
    --------
    >>> model = BernoulliNaiveBayes().fit([[3, 0], [0, 1]], ["ham", "spam"])
    >>> model.predict_proba([[1, 0]]).round(2).tolist()
    [[0.8, 0.2]]
    """

    def __init__(self, alpha: float = 1.0, priors: Any = None) -> None:
        self.alpha = alpha
        self.priors = priors

    def _count(self, X: Table, labels: Labels) -> PresenceCounts:
        return reduce(add, (self._count_block(*block) for block in labels.beside(X)))

    def _count_block(self, block: Table, labels: Labels) -> PresenceCounts:
        present, missing = read_presence(block)
        n_c = labels.class_count()[:, None]
        observed = n_c if missing is None else remainder(n_c, labels.sum_by_class(missing))
        return PresenceCounts(labels.sum_by_class(present), observed)

    def _estimate(self, statistics: PresenceCounts) -> "PresenceScorer":
        counts = statistics.or_pooled(statistics.observed > 0)
        scorer = PresenceScorer.of(counts, non_negative(self.alpha, "alpha"))
        self.feature_count_ = statistics.present
        self.feature_log_prob_ = scorer.log_present
        return scorer

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on measurements, which are not yes or no
        return tags


@dataclass(frozen=True)
class PresenceScorer:
    """Scores a row as if every feature were absent, then corrects for the few that are not."""

    log_present: Array  # log theta_cw
    counts: PresenceCounts
    alpha: float

    @classmethod
    def of(cls, counts: PresenceCounts, alpha: float) -> "PresenceScorer":
        return cls(log_smoothed(counts.present, counts.observed, alpha, 2), counts, alpha)

    @cached_property
    def log_absent(self) -> Array:
        """log(1 - theta_cw)"""
        return log_smoothed(self.counts.absent, self.counts.observed, self.alpha, 2)

    def log_likelihood(self, block: Table, relative: bool) -> Array:
        return self.score(*read_presence(block), relative)

    def score(self, present: Table, missing: Table | None, relative: bool) -> Array:
        """Return the log likelihoods of rows, given what is present and what is missing."""
        all_absent, if_present, if_absent, required = self._tables
        scores = if_present.of(present, relative)
        scores += all_absent
        if missing is not None:
            scores -= if_absent.of(missing, relative)
        if required is not None:
            n_met = required.of(present if missing is None else present + missing, relative=False)
            scores[n_met < required.weights.sum(axis=1, keepdims=True)] = -np.inf
        return scores

    def evidence(self, row: Table, a: int, b: int) -> Array:
        x = as_dense(row)[0]
        for_a, for_b = np.where(x > 0, self.log_present[[a, b]], self.log_absent[[a, b]])
        return np.where(np.isnan(x), 0, for_a - for_b)

    def cells_per_row(self, table: Table) -> int:
        return stored_width(table)

    @cached_property
    def _tables(self) -> tuple[Array, WeightedSum, WeightedSum, WeightedSum | None]:
        log_absent, required = self.log_absent, None
        if self.alpha == 0:
            # A class can then require a feature: log(1 - theta) is -inf, which no correction
            # could undo. Those features are counted apart.
            required = WeightedSum(np.isinf(log_absent).astype(float))
            log_absent = np.where(required.weights, 0, log_absent)
        if_present = WeightedSum(self.log_present - log_absent)
        return log_absent.sum(axis=1, keepdims=True), if_present, WeightedSum(log_absent), required
