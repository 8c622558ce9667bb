from fractions import Fraction

import numpy as np
import pandas as pd
from scipy.special import softmax

from tests.exercises import random_inputs as draw


def combine(prior, posteriors):
    return list(softmax(np.log(posteriors).sum(axis=0) - (len(posteriors) - 1) * np.log(prior)))


def fit_with_gaps(X, y):
    by_class = pd.DataFrame(X).groupby(y)
    return by_class.mean(), by_class.var(ddof=0)


ALTERNATIVES = {
    "combine-posteriors": combine,
    "fit-with-gaps": fit_with_gaps,
    "gap-as-evidence": 0.25 * 0.3 / (0.25 * 0.3 + 0.75 * 0.05),
    "one-hot-by-hand": [
        Fraction(2 * 9**columns, 2 * 9**columns + 8 * 3**columns) for columns in (1, 2)
    ],
}


def draw_with_gaps(rng, n, d):
    y = np.tile(draw.labels(rng, n), 2)
    X = rng.normal(size=(2 * n, d))
    X[n:][rng.random((n, d)) < 0.4] = np.nan
    return X, y


RANDOM_INPUTS = {
    "combine-posteriors": lambda r, n, d: (draw.shares(r, n), draw.shares(r, d, n)),
    "fit-with-gaps": draw_with_gaps,
}
