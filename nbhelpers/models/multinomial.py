"""The multinomial likelihood, for counts such as the words of a message.

    theta_cw = (N_cw + alpha) / (N_c + alpha * V)
    log P(row | c) = sum over words w of x_w * log theta_cw

N_cw counts word w in the rows of class c, N_c counts all their words, and V is the size of the
vocabulary. The multinomial coefficient is the same for every class, so it is left out.
"""

from typing import Any

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.engine.blocks import Array, Table, laid_out
from nbhelpers.models.engine.counts import pseudocount, read_counts, without_zeros
from nbhelpers.models.engine.labels import Labels
from nbhelpers.models.engine.parameters import non_negative


class MultinomialNaiveBayes(NaiveBayes):
    """Naive Bayes for counts.

    Parameters
    ----------
    alpha : float, default=1.0
        Added to every count. With 0, one word that a class never used rules that class out.
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default, each class's share of the rows.

    Attributes
    ----------
    feature_count_ : array of shape (classes, features)
        N_cw.
    feature_log_prob_ : array of shape (classes, features)
        log theta_cw.

    Examples
    --------
    >>> model = MultinomialNaiveBayes().fit([[2, 1], [1, 2]], ["ham", "spam"])
    >>> model.predict_proba([[0, 1]]).round(2).tolist()
    [[0.4, 0.6]]
    """

    def __init__(self, alpha: float = 1.0, priors: Any = None) -> None:
        self.alpha = alpha
        self.priors = priors

    def _count(self, X: Table, labels: Labels) -> Array:
        """Return N_cw: add up the rows of each class."""
        return labels.sum_by_class(X, read_counts)

    def _estimate(self, N_cw: Array) -> None:
        self.feature_count_ = N_cw
        self.feature_log_prob_ = laid_out(self._log_theta(N_cw))
        self._has_log_zero = np.isinf(self.feature_log_prob_).any()  # as alpha = 0 allows

    def _log_theta(self, N_cw: Array) -> Array:
        """Smooth the counts, shaped (classes, words), and take logs."""
        N_c = N_cw.sum(axis=1, keepdims=True)
        V = N_cw.shape[1]
        if not np.isfinite(N_c).all():
            raise ValueError("The counts in X are too large to add up. Scale them down.")
        alpha = pseudocount(non_negative(self.alpha, "alpha"), N_c)
        theta = (N_cw + alpha) / (N_c + alpha * V)
        return np.log(theta, out=theta)

    def _log_likelihood(self, X: Table) -> Array:
        X, log_theta = read_counts(X), self.feature_log_prob_
        if self._has_log_zero:
            X = without_zeros(X)  # a word that does not occur adds 0, even if its log is -inf
        return X @ log_theta.T

    def _evidence(self, x: Array, a: int, b: int) -> Array:
        log_theta = self.feature_log_prob_
        return np.where(x > 0, x * (log_theta[a] - log_theta[b]), 0)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = False
        tags.input_tags.positive_only = True
        tags.classifier_tags.poor_score = True  # on measurements, which are not counts
        return tags
