"""The Bernoulli likelihood, for features that are present (b_w = 1) or absent (b_w = 0).

    theta_cw = (n_cw + alpha) / (n_c + 2 * alpha)
    log P(row | c) = sum over w of b_w * log theta_cw + (1 - b_w) * log(1 - theta_cw)
                   = sum of log(1 - theta_cw) + sum of b_w * log(theta_cw / (1 - theta_cw))

n_cw counts the rows of class c that have word w. The last line scores an empty row, then corrects
for the few words that are present. A missing value counts on neither side, in fitting or scoring.
"""

from typing import Any, Self

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import Array, Labels, NaiveBayes, Table
from nbhelpers.models.engine import counts
from nbhelpers.models.engine.parameters import non_negative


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

    def _count(self, X: Table, labels: Labels) -> tuple[Array, Array]:
        """Return n_cw and n_c. With gaps, each word has its own n_c: the rows where it is known."""
        n_cw = labels.sum_by_class(X, counts.present)
        n_c = labels.class_count()[:, None]
        if counts.has_gaps(X):
            n_c = counts.remainder(n_c, labels.sum_by_class(X, counts.missing))
        return n_cw, n_c

    def _add(self, ours: tuple[Array, Array], theirs: tuple[Array, Array]) -> tuple[Array, Array]:
        return ours[0] + theirs[0], ours[1] + theirs[1]

    def _estimate(self, statistics: tuple[Array, Array]) -> None:
        self.feature_count_, known = statistics
        n_cw, n_c = (counts.or_pooled(n, known > 0) for n in statistics)
        self._smooth(n_cw, counts.remainder(n_c, n_cw), n_c)

    def _smooth(self, n_cw: Array, n_absent: Array, n_c: Array) -> Self:
        alpha = counts.pseudocount(non_negative(self.alpha, "alpha"), n_c)
        log_theta = np.log((n_cw + alpha) / (n_c + 2 * alpha))
        log_absent = np.log((n_absent + alpha) / (n_c + 2 * alpha))  # log(1 - theta), unrounded
        # With alpha = 0, a class can require a word. No correction could undo that log 0 in the
        # empty row's score, so required words are checked apart.
        self._required = np.isinf(log_absent)
        log_absent[self._required] = 0
        self.feature_log_prob_, self._log_absent = log_theta, log_absent
        self._empty = log_absent.sum(axis=1)
        self._log_odds = np.asfortranarray(log_theta - log_absent)  # stored as `@` will read it
        self._has_log_zero = self._required.any() or np.isinf(log_theta).any()
        return self

    def _log_likelihood(self, X: Table) -> Array:
        return self._score(counts.present(X), counts.missing(X) if counts.has_gaps(X) else None)

    def _score(self, b: Table, gaps: Table | None) -> Array:
        b = counts.without_zeros(b) if self._has_log_zero else b
        scores = self._empty + b @ self._log_odds.T
        if gaps is not None:  # a missing word is not an absent one
            scores -= gaps @ self._log_absent.T
        if self._has_log_zero:
            n_met = (b if gaps is None else b + gaps) @ self._required.T
            scores[n_met < self._required.sum(axis=1)] = -np.inf
        return scores

    def _evidence(self, x: Array, a: int, b: int) -> Array:
        log_absent = np.where(self._required[[a, b]], -np.inf, self._log_absent[[a, b]])
        for_a, for_b = np.where(x > 0, self.feature_log_prob_[[a, b]], log_absent)
        return np.where(np.isnan(x), 0, for_a - for_b)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on measurements, which are not yes or no
        return tags
