from fractions import Fraction

import numpy as np
from sklearn.naive_bayes import MultinomialNB

from nbhelpers import GaussianNaiveBayes
from tests.exercises import random_inputs as draw


def gaussian_weight():
    model = GaussianNaiveBayes(priors=[0.75, 0.25]).fit([[0], [4], [6], [10]], [0, 0, 1, 1])
    at_zero, at_one = model.decision_function([[0], [1]])
    return at_one - at_zero, at_zero


def bernoulli_weights(prior, theta):
    empty = np.log(prior) + np.log1p(-theta).sum(axis=1)
    theta /= 1 - theta
    return [empty[1] - empty[0], *np.diff(np.log(theta), axis=0)[0]]


def ratio_features(X, y, X_new):
    ham, spam = MultinomialNB().fit(np.sign(X), y).feature_log_prob_
    return [np.where(row, spam - ham, 0) for row in X_new]


ALTERNATIVES = {
    "gaussian-weight": gaussian_weight(),
    "bernoulli-weights": bernoulli_weights,
    "gradient-step": (Fraction(3, 4), Fraction(1, 4)),
    "ratio-features": ratio_features,
}


RANDOM_INPUTS = {
    "bernoulli-weights": lambda r, n, d: (draw.shares(r, 2), r.random((2, d))),
    "ratio-features": lambda r, n, d: (
        draw.counts(r, n, d, most=3),
        draw.labels(r, n, [[0, 1]]),
        draw.counts(r, 3, d, most=3),
    ),
}
