"""Right answers in other styles: loops, SciPy, pandas, fractions and edits in place."""

import math
from collections import defaultdict
from fractions import Fraction

import numpy as np
import pandas as pd
from scipy.special import softmax
from scipy.stats import norm

from tests.exercises import random_inputs as draw


def predict_proba(scores):
    for row in scores:
        row -= np.logaddexp.reduce(row)
    return [tuple(math.exp(score) for score in row) for row in scores]


class RowByRow:
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        self.X, self.rows = X, {c: X[y == c] for c in sorted(set(y))}
        return self

    def predict_proba(self, X):
        return [
            softmax([math.log(len(r)) + self.log_likelihood(x, r) for r in self.rows.values()])
            for x in X
        ]

    def predict(self, X):
        return [list(self.rows)[np.argmax(p)] for p in self.predict_proba(X)]


class Multinomial(RowByRow):
    def log_likelihood(self, x, rows):
        counts = rows.sum(axis=0) + self.alpha
        return sum(n * math.log(count / sum(counts)) for n, count in zip(x, counts, strict=True))


class Bernoulli(RowByRow):
    def log_likelihood(self, x, rows):
        agreeing = (rows.astype(bool) == x.astype(bool)).sum(axis=0)
        return np.log((agreeing + self.alpha) / (len(rows) + 2 * self.alpha)).sum()


class Categorical(RowByRow):
    def log_likelihood(self, x, rows):
        total = 0
        for j, value in enumerate(x):
            if value in (values := set(self.X[:, j])):
                matches = list(rows[:, j]).count(value)
                total += math.log((matches + self.alpha) / (len(rows) + self.alpha * len(values)))
        return total


class Gaussian:
    def fit(self, X, y):
        groups = pd.DataFrame(X).groupby(y)
        self.sizes, self.means = groups.size(), groups.mean()
        self.spreads = groups.std(ddof=0).clip(lower=1e-3)

    def predict_proba(self, X):
        scores = {
            c: norm.logpdf(X, self.means.loc[c], self.spreads.loc[c]).sum(axis=1) + np.log(size)
            for c, size in self.sizes.items()
        }
        return pd.DataFrame(softmax(pd.DataFrame(scores), axis=1), columns=self.sizes.index)

    def predict(self, X):
        return self.predict_proba(X).idxmax(axis=1)


class ExactFilter:
    @staticmethod
    def split(text):
        return "".join(ch if ch.isalnum() else " " for ch in text.lower()).split()

    def fit(self, messages, labels):
        self.labels, self.text = labels, defaultdict(list)
        for message, label in zip(messages, labels, strict=True):
            self.text[label] += self.split(message)

    def spam_probability(self, message):
        known, words = set(self.text["ham"] + self.text["spam"]), self.split(message)
        joint = {c: Fraction(self.labels.count(c)) for c in self.text}
        for c, text in self.text.items():
            for word in known:
                joint[c] *= Fraction(text.count(word) + 1, len(text) + len(known)) ** words.count(
                    word
                )
        return joint["spam"] / sum(joint.values())


def predict_batch(X, classes, priors, means, variances):
    scores = np.empty((len(X), len(classes)))
    for k, prior in enumerate(priors):
        terms = (X - means[k]) ** 2 / variances[k] + np.log(2 * np.pi * variances[k])
        scores[:, k] = np.log(prior) - terms.sum(axis=1) / 2
    scores -= np.logaddexp.reduce(scores, axis=1)[:, None]
    return [np.take(classes, scores.argmax(axis=1)), np.exp(scores)]


def welford(stats, X, y):
    stats = dict(stats)
    for x, label in zip(X, y, strict=True):
        n, mean, variance = stats.get(label, (0, 0 * x, 0 * x))
        moved = mean + (x - mean) / (n + 1)
        stats[label] = [n + 1, moved, (n * variance + (x - mean) * (x - moved)) / (n + 1)]
    return stats


ALTERNATIVES = {
    "round-predict-proba": predict_proba,
    "round-multinomial": Multinomial,
    "round-gaussian": Gaussian,
    "round-bernoulli": Bernoulli,
    "round-categorical": Categorical,
    "round-spam-filter": ExactFilter,
    "round-vectorised": predict_batch,
    "round-streaming": welford,
}


def draw_stream(rng, n, d):
    stats = {c: (int(rng.integers(1, 9)), rng.normal(size=d), rng.random(d)) for c in (1, 3)}
    return stats, draw.counts(rng, n, d), draw.labels(rng, n, [[0, 1], [1, 3, 7]])


RANDOM_INPUTS = {
    "round-predict-proba": lambda r, n, d: (r.normal(size=(n, d + 1)) * r.choice([1, 1e3]),),
    "round-multinomial": draw.on_counts,
    "round-gaussian": lambda r, n, d: (
        r.normal(size=(4 * n, d)) * 9,
        np.tile(draw.labels(r, n), 4),
        r.normal(size=(3, d)) * r.choice([9, 900]),
    ),
    "round-bernoulli": lambda r, n, d: (
        draw.counts(r, 9 * n, 9, most=3),
        draw.labels(r, 9 * n),
        draw.counts(r, 3, 9, most=3),
        r.uniform(0.1, 2),
    ),
    "round-categorical": lambda r, n, d: (
        r.choice(list("abc"), (9 * n, d)),
        draw.labels(r, 9 * n),
        np.c_[r.choice(list("abcz"), (3, d - 1)), list("abc")],
        r.uniform(0.1, 2),
    ),
    "round-spam-filter": lambda r, n, d: draw.mail(
        r, n, ["Free", "lunch!", "e-mail", "4u", "a_b", "FREE", "mail", "zebra?"]
    ),
    "round-vectorised": lambda r, n, d: (
        r.normal(size=(n, d)) * r.choice([1, 90]),
        np.array([7, 3, 5]),
        draw.shares(r, 3),
        r.normal(size=(3, d)),
        r.uniform(0.1, 2, (3, d)),
    ),
    "round-streaming": draw_stream,
}
