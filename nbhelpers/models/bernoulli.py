"""The Bernoulli likelihood, for features that are present (b_w = 1) or absent (b_w = 0).

    theta_cw = (n_cw + alpha) / (n_c + 2 * alpha)
    log P(row | c) = sum over w of b_w * log theta_cw + (1 - b_w) * log(1 - theta_cw)
                   = sum of log(1 - theta_cw) + sum of b_w * log(theta_cw / (1 - theta_cw))

n_cw counts the rows of class c that have word w. The last line scores an empty row, then corrects
for the few words that are present. A missing value counts on neither side, in fitting or scoring.
"""

from typing import Any

import numpy as np
from sklearn.utils import Tags

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.engine import counts
from nbhelpers.models.engine.blocks import Array, Table, laid_out
from nbhelpers.models.engine.labels import Labels
from nbhelpers.models.engine.parameters import non_negative


def log_theta(n_cw: Array, n_c: Array, alpha: float) -> Array:
    """Return log theta_cw or, given the counts of rows without each word, log(1 - theta_cw)."""
    pseudocount = counts.pseudocount(alpha, n_c)
    theta = (n_cw + pseudocount) / (n_c + 2 * pseudocount)
    return np.log(theta, out=theta)


def weights(log_present: Array, log_absent: Array) -> list[Any]:
    """Return what `log_likelihood` needs, from log theta and log(1 - theta)."""
    required = None
    if min(log_present.min(), log_absent.min()) == -np.inf:
        # With alpha = 0 a class can require a word. No correction could undo that log 0 in the
        # empty row's score, so required words are checked apart.
        required = np.isinf(log_absent)
        log_absent = np.where(required, 0, log_absent)
    return [log_absent.sum(axis=1), laid_out(log_present - log_absent), log_absent, required]


def log_likelihood(b: Table, gaps: Table | None, weights: list[Any]) -> Array:
    """Return log P(row | c), given which words are present and which are missing, if any."""
    empty, log_odds, log_absent, required = weights
    b = b if required is None else counts.without_zeros(b)
    scores = empty + b @ log_odds.T
    if gaps is not None:  # a missing word is not an absent one
        scores -= gaps @ log_absent.T
    if required is not None:
        scores[(b if gaps is None else b + gaps) @ required.T < required.sum(axis=1)] = -np.inf
    return scores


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
        self._n_cw, self._n_c = (counts.or_pooled(n, known > 0) for n in statistics)
        self._alpha = non_negative(self.alpha, "alpha")
        self.feature_log_prob_ = log_theta(self._n_cw, self._n_c, self._alpha)
        self._weights: list[Any] = []  # left to the first prediction, as they cost more than a fit

    def _log_absent(self) -> Array:
        return log_theta(counts.remainder(self._n_c, self._n_cw), self._n_c, self._alpha)

    def _log_likelihood(self, X: Table) -> Array:
        self._weights[:] = self._weights or weights(self.feature_log_prob_, self._log_absent())
        gaps = counts.missing(X) if counts.has_gaps(X) else None
        return log_likelihood(counts.present(X), gaps, self._weights)

    def _evidence(self, x: Array, a: int, b: int) -> Array:
        terms = np.where(x > 0, self.feature_log_prob_, self._log_absent())
        return np.where(np.isnan(x), 0, terms[a] - terms[b])

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on measurements, which are not yes or no
        return tags
