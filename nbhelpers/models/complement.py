"""Complement Naive Bayes (Rennie, Shih, Teevan and Karger, 2003), for classes of unequal size.

Each class is described by the words of all the other classes, its complement, so that even a rare
class has plenty of data. A row belongs to the class whose complement fits it worst:

    N_(not c)w = sum over classes k of N_kw - N_cw
    theta_(not c)w = (N_(not c)w + alpha) / (N_(not c) + alpha * V)
    s_c = - sum over words w of x_w * log theta_(not c)w

So it is the multinomial model, with other counts and a minus sign.
"""

import numpy as np

from nbhelpers.models.engine.blocks import Array
from nbhelpers.models.multinomial import MultinomialNaiveBayes


def complement_counts(N_cw: Array) -> Array:
    """Return how often each word was used outside each class."""
    return N_cw.sum(axis=0) - N_cw


class ComplementNaiveBayes(MultinomialNaiveBayes):
    """Naive Bayes for counts, estimated from the rows outside each class.

    Parameters
    ----------
    alpha : float, default=1.0
        Added to every count.
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default no prior enters the scores.

    Attributes
    ----------
    feature_count_ : array of shape (classes, features)
        N_cw, the counts inside each class.
    feature_log_prob_ : array of shape (classes, features)
        The weights, - log theta_(not c)w.

    Examples
    --------
    >>> model = ComplementNaiveBayes().fit([[2, 1], [1, 2]], ["ham", "spam"])
    >>> model.predict_proba([[1, 0]]).round(2).tolist()
    [[0.6, 0.4]]
    """

    def _log_theta(self, N_cw: Array) -> Array:
        return -super()._log_theta(complement_counts(N_cw))

    def _estimate_prior(self, n_c: Array) -> None:
        super()._estimate_prior(n_c)
        if self.priors is None:  # no class is favoured, but one with no rows is ruled out
            self._log_prior = np.where(n_c > 0, 0.0, -np.inf)
