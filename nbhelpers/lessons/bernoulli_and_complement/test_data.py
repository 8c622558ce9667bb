from fractions import Fraction

import numpy as np
from scipy.special import logit
from sklearn.naive_bayes import ComplementNB

from tests.exercises import random_inputs as draw


def coin_probabilities(X, y, alpha):
    X[X > 1] = 1
    table = []
    for label in sorted(set(y)):
        heads = alpha + sum(row for row, own in zip(X, y, strict=True) if own == label)
        tails = alpha + sum(1 - row for row, own in zip(X, y, strict=True) if own == label)
        table.append(tuple(heads / (heads + tails)))
    return table


def classify_by_complement(X, y, query, alpha):
    return ComplementNB(alpha=alpha).fit(X, y).predict(np.array([query]))[0]


ALTERNATIVES = {
    "bernoulli-by-hand": Fraction(27, 62),
    "coin-probabilities": coin_probabilities,
    "bernoulli-one-word": logit(0.8) - logit(0.4),
    "classify-by-complement": classify_by_complement,
}


RANDOM_INPUTS = {
    "coin-probabilities": lambda r, n, d: (
        draw.counts(r, n, d, most=3),
        draw.labels(r, n),
        r.random(),
    ),
    "classify-by-complement": lambda r, n, d: (
        *draw.on_counts(r, n, d)[:2],
        draw.counts(r, d + 1) + 1,
        r.uniform(0.1, 20),
    ),
}
