import math
from fractions import Fraction

import numpy as np
from scipy.special import logsumexp

from tests.exercises import random_inputs as draw


def learn_prior(log_likelihoods, prior, rounds):
    for _ in range(rounds):
        totals = [0.0] * len(prior)
        for row in log_likelihoods:
            normaliser = logsumexp(row, b=prior)
            for c, share in enumerate(prior):
                totals[c] += share * math.exp(row[c] - normaliser)
        prior[:] = [total / len(log_likelihoods) for total in totals]
    return tuple(prior)


def soft_mean_and_variance(x, r):
    r /= r.sum()
    return np.array([r @ x, r @ x**2 - (r @ x) ** 2])


ALTERNATIVES = {
    "em-round-by-hand": [Fraction(9, 10), Fraction(19, 30), Fraction(19, 77)],
    "em-observed-likelihood": (-3.91, -2.53),
    "em-learn-prior": learn_prior,
    "em-gaussian-m-step": soft_mean_and_variance,
}


RANDOM_INPUTS = {
    "em-learn-prior": lambda r, n, d: (
        r.normal(size=(n, 3)) * r.choice([1, 1e3]) - r.choice([0, 2e3], (n, 1)),
        draw.shares(r, 3),
        d,
    ),
    "em-gaussian-m-step": lambda r, n, d: (draw.counts(r, n), r.random(n)),
}
