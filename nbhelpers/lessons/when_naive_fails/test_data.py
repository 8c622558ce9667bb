from fractions import Fraction

import numpy as np
from scipy.special import expit, logit

from nbhelpers import CategoricalNaiveBayes
from tests.exercises import random_inputs as draw


def calibration_error(p, is_spam, cuts):
    bins = np.digitize(p, cuts)
    p -= is_spam
    return abs(np.bincount(bins, weights=p)).sum() / len(p)


def shift_prior(posteriors, old_prior, new_prior):
    rows = []
    for row in posteriors:
        joint = [p / old * new for p, old, new in zip(row, old_prior, new_prior, strict=True)]
        rows.append(tuple(value / sum(joint) for value in joint))
    return rows


def bent_coin():
    tosses = 4 * [[1, 1], [1, 0]] + [[0, 1], [0, 0]]
    model = CategoricalNaiveBayes(alpha=0).fit(tosses, [a == b for a, b in tosses])
    return model.predict_proba([[0, 1]])[0, 1]


ALTERNATIVES = {
    "copied-column": (Fraction(3, 11), expit(logit(0.2) + 3 * np.log(3) - np.log(2))),
    "calibration-error": calibration_error,
    "bent-coin": bent_coin(),
    "shift-prior": shift_prior,
}


RANDOM_INPUTS = {
    "calibration-error": lambda r, n, d: (
        r.random(n),
        draw.counts(r, n, most=2),
        np.sort(r.random(d)),
    ),
    "shift-prior": lambda r, n, d: (
        draw.shares(r, n, d + 1),
        draw.shares(r, d + 1),
        draw.shares(r, d + 1),
    ),
}
